# shellcheck shell=bash
# The libraries and fonts of the WebAssembly build, at Debian 12's versions, so that it writes the native bytes.
# Each entry is a name, the files that hold its notice, and the SHA-256 and place of its archives in Debian's pool.

take boost 'LICENSE_1_0.txt' \
    192f5df504d282cb81288f88232d8af45b64a9ab531e1c7cf8ae955f16f6bb28 b/boost1.74/boost1.74_1.74.0+ds1.orig.tar.xz \
    6549dab4824c781e0510272ac352f9e0367d4d47c16c94989e5ec7447fd8f0d8 b/boost1.74/boost1.74_1.74.0+ds1-21.debian.tar.xz
take cairo 'COPYING COPYING-LGPL-2.1 COPYING-MPL-1.1' \
    5e7b29b3f113ef870d1e3ecf8adf21f923396401604bda16d44be45e66052331 c/cairo/cairo_1.16.0.orig.tar.xz \
    af666a040fd54df96885907d0e9a74883396218a620ae03d173f1a3fee4980ea c/cairo/cairo_1.16.0-7.debian.tar.xz
take clipper 'License.txt' \
    69a2fadc3c0b6c06c3f77e92067b65e28e398a75d1260e9114c283a04e76c463 libp/libpolyclipping/libpolyclipping_6.4.2.orig.tar.bz2
take expat 'expat/COPYING' \
    ab00ee05c7067fd10a35c5d2a4922ebba746ddd50ff83b79c828da17bbdf1757 e/expat/expat_2.5.0.orig.tar.gz \
    7e29f5db5067e55193540089ed0f3ec9676704cf79dcea81a9bfb9f49435ae53 e/expat/expat_2.5.0-1+deb12u2.debian.tar.xz
take fmt 'LICENSE.rst' \
    84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583 f/fmtlib/fmtlib_9.1.0+ds1.orig.tar.gz \
    aead535c0b3d7a02a89f6e004ac62d1e15bdbf8d34c36cd37038dcc7d37bc9e3 f/fmtlib/fmtlib_9.1.0+ds1-2.debian.tar.xz
take freetype 'LICENSE.TXT docs/FTL.TXT' \
    7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1 f/freetype/freetype_2.12.1+dfsg.orig.tar.xz \
    c625a97a78e4c74acd32e5b63b3973c9ea8a5c3d7b7f8f7c02def4421589c61b f/freetype/freetype_2.12.1+dfsg-5+deb12u4.debian.tar.xz
# Debian 13's. It has the interface of Debian 12's, and knows a few more elements.
take gumbo 'debian/copyright doc/COPYING' \
    1d01316617df9cefcd3f43235b519f606a5465a526a768734714fcc51ccb79e4 g/gumbo-parser/gumbo-parser_0.13.0+dfsg.orig.tar.xz \
    dd3d57530bd3e029b5f54a66773628f070045fcaf8f2fa9e992b221f43d36d70 g/gumbo-parser/gumbo-parser_0.13.0+dfsg-2.debian.tar.xz
take harfbuzz 'debian/copyright' \
    89266cb363e49b6aa999eda04ca25b0d234a69ad9304679631371f4697652368 h/harfbuzz/harfbuzz_6.0.0+dfsg.orig.tar.xz \
    0cabb3f1910d66d84967d65e4eaef9aa5b056e4d279ba46444d3f9c3e25a96ac h/harfbuzz/harfbuzz_6.0.0+dfsg-3.debian.tar.xz
take icu 'LICENSE' \
    a2d2d38217092a7ed56635e34467f92f976b370e20182ad325edea6681a71d68 i/icu/icu_72.1.orig.tar.gz \
    bd6b27fc0a18f6044a47cd96c7d687720b95e4f592718bf8e34c6391b7753a1d i/icu/icu_72.1-3+deb12u1.debian.tar.xz
take lcms2 'COPYING' \
    28474ea6f6591c4d4cee972123587001a4e6e353412a41b3e9e82219818d5740 l/lcms2/lcms2_2.14.orig.tar.gz \
    3b88006a5ccc15f3d4b2f28310875a8c4d789ac8342deaf4113ed5c2fd4a59e8 l/lcms2/lcms2_2.14-2+deb12u1.debian.tar.xz
take libcsv 'debian/copyright COPYING.LESSER' \
    06fddfaca720a4be7603bad63eb1833bca5b6c5a69b42b1c518a02cda2a73aef libc/libcsv/libcsv_3.0.3+dfsg.orig.tar.gz \
    5af11eef753b3bd3a2ce46515b593f8fba3316d51473ca113322daa3b8c83311 libc/libcsv/libcsv_3.0.3+dfsg-6.debian.tar.xz
take libdeflate 'COPYING' \
    89e7df898c37c3427b0f39aadcf733731321a278771d20fc553f92da8d4808ac libd/libdeflate/libdeflate_1.14.orig.tar.gz \
    4794c379cc4e77eaeb283620bd80a7ce57b858af508f80ba6d5efbc4bcb10434 libd/libdeflate/libdeflate_1.14-1.debian.tar.xz
take libexif 'debian/copyright COPYING' \
    d3fb7c47829ec4d2def39aa38f4c35a0891763448a05dbf216a329a12bf198f9 libe/libexif/libexif_0.6.24.orig.tar.gz \
    ddf8224fe0d54ab840e2f85f4e0a219103079b043ec59ca6f900d7476927e613 libe/libexif/libexif_0.6.24-1+deb12u1.debian.tar.xz
take libjpeg-turbo 'LICENSE.md README.ijg' \
    254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c libj/libjpeg-turbo/libjpeg-turbo_2.1.5.orig.tar.gz \
    cdb2433c2f7101345c1ffa14efb943787c675b86354691a32490845fe4bc9237 libj/libjpeg-turbo/libjpeg-turbo_2.1.5-2.debian.tar.xz
take libpng 'LICENSE' \
    a00e9d2f2f664186e4202db9299397f851aea71b36a35e74910b8820e380d441 libp/libpng1.6/libpng1.6_1.6.39.orig.tar.gz \
    ab14906eda9fddf14cbb1e589b9ba7439c22e233dc3c5e3cf9356c9625565a82 libp/libpng1.6/libpng1.6_1.6.39-2+deb12u5.debian.tar.xz
take minizip 'debian/copyright' \
    7d8da446d3b6799e7851f077a66551a46b80fc3de708549e79dbd3e49e842ba1 m/minizip/minizip_1.1.orig.tar.xz \
    1a6f0cec9d51b9485d7a2f6c6fcf8240ab716854fe4640790838451f9f4b90fa m/minizip/minizip_1.1-8+deb12u1.debian.tar.xz
take nlohmann-json 'usr/share/doc/*/copyright' \
    ec57940def6b6186c30be0e0ee81d1e58f86d11a54a145b28686a1e3e4aae801 n/nlohmann-json3/nlohmann-json3-dev_3.11.2-2_all.deb
take pixman 'COPYING' \
    ea1480efada2fd948bc75366f7c349e1c96d3297d09a3fe62626e38e234a625e p/pixman/pixman_0.42.2.orig.tar.gz
take podofo 'AUTHORS COPYING.LIB COPYING.exception' \
    1c827b14d52b95a636ca756804a6c1b971cd0c664144f7ab9e56f36c221dabc1 libp/libpodofo/libpodofo_0.9.8+dfsg.orig.tar.xz
take pugixml 'LICENSE.md' \
    5c5ad5d7caeb791420408042a7d88c2c6180781bf218feca259fd9d840a888e1 p/pugixml/pugixml_1.13.orig.tar.gz \
    15ad5e40790d0155f6d4d55b7dd382974264d04e328de800a65e9fa5d5e8fb5d p/pugixml/pugixml_1.13-0.2.debian.tar.xz
take qrcodegen 'Readme.markdown' \
    2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60 q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
take yaml-cpp 'LICENSE' \
    dc63708605404e0b963e0ca3a9619d1c8270eda2839603e6fa0384e5e51e5312 y/yaml-cpp/yaml-cpp_0.7.0+dfsg.orig.tar.xz \
    d2d09d2e54215b5865d5dfd4a92ec887c261f9c19c0b2521303647505127163e y/yaml-cpp/yaml-cpp_0.7.0+dfsg-8.debian.tar.xz
take zlib 'LICENSE' \
    71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1 z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2 \
    f66cf3d4f2d7defcd4d1fd1fb0a11ee39f1e01b42ec7d059c9dc5c1695133c44 z/zlib/zlib_1.2.13.dfsg-1.debian.tar.xz
take andika 'usr/share/doc/*/copyright' \
    c8bf1fa578f14feb3f6043ceba44095355eb385642f111e35623937e5c90d735 f/fonts-sil-andika/fonts-sil-andika_6.101-2_all.deb
take dejavu 'usr/share/doc/*/copyright' \
    8892669e51aab4dc56682c8e39d8ddb7d70fad83c369344e1e240bf3ca22bb76 f/fonts-dejavu/fonts-dejavu-core_2.37-6_all.deb
take noto 'usr/share/doc/*/copyright' \
    58f4f0bb6720f919f92096b3508e1412a0f1544424ade6c5b5bf1eb694dd64ba f/fonts-noto/fonts-noto-core_20201225-1_all.deb
take noto-cjk 'usr/share/doc/*/copyright' \
    4a2515eb6db3978b897fef9709ed0d2b1f4c6c4df4d83d6c4ef65f71f1b1f502 f/fonts-noto-cjk/fonts-noto-cjk_20220127+repack1-1_all.deb
