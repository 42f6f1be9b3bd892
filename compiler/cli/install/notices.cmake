# Writes `copyright`: the notices of everything that is compiled into the program, as its makers give them.
set(notices "mazepress has no licence yet: its owner has still to choose one.\n\n")
string(APPEND notices "The program includes the following works of others. It only links to the other libraries.\n")

function(add_notice heading)
    string(REPEAT "=" 78 rule)
    string(APPEND notices "\n${rule}\n${heading}\n\n")
    foreach(file IN LISTS ARGN)
        file(READ ${file} text)
        string(APPEND notices "${text}")
    endforeach()
    set(notices "${notices}" PARENT_SCOPE)
endfunction()

file(STRINGS ${naughty_words}/README.md owner ENCODING UTF-8 REGEX "^©")
add_notice("naughty-words, for its word lists. ${owner}" ${naughty_words}/LICENSE)
add_notice("cuss, for its word lists without their ratings." ${cuss}/license)
add_notice("Noto Emoji, for the pictures in line art." ${line_art}/LICENSE_FONT)
add_notice("Fluent Emoji, for the pictures in colour, with a dark edge added and shading removed." ${colour_art_notice})
add_notice("Unicode CLDR, for the pictures' names." ${picture_names}/LICENSE)
add_notice("Compact ICC Profiles, for the profile of a CGATS TR 001 press." ${press_profiles}/LICENSE)

# Their code is in their headers. Debian keeps each one's notice beside its package.
foreach(library nlohmann-json3-dev libfmt-dev)
    file(GLOB notice /usr/share/doc/${library}/copyright)
    if(NOT notice)
        message(STATUS "The notice of ${library} was not found. Add it to `copyright` before you hand this build on.")
    endif()
    add_notice("${library}, for its headers." ${notice})
endforeach()
add_notice("Boost, for its headers, under the Boost Software License 1.0.")

file(WRITE ${generated}/copyright "${notices}")
