# Rebuilds only the packs whose manifest, template, roster, pictures or fonts changed. Safe under make -j.
MAZEPRESS ?= mazepress
PACKS := term wet-play class lessons tour stories childrens-book dinosaur-book activity-book pocket-book art-book
BOOKS := childrens-book dinosaur-book activity-book pocket-book art-book
BUILD = $(MAZEPRESS) build $*.yaml -o out/$*.pdf --depfile out/$*.d --strict -q

all: $(PACKS:%=out/%.pdf) $(BOOKS:%=out/%-cover.pdf)

# No depfile can list a lock that is new.
.SECONDEXPANSION:
out/%.pdf: %.yaml $$(wildcard $$*.lock) | out
	$(BUILD)

# A cover is made with its book, and again if it has gone.
$(BOOKS:%=out/%-cover.pdf): out/%-cover.pdf: | out/%.pdf
	@test -f $@ || $(BUILD)

out:
	mkdir -p $@

clean:
	rm -rf out

.PHONY: all clean
-include $(wildcard out/*.d)
