# Rebuilds only the packs whose manifest, template, roster, pictures or fonts changed. Safe under make -j.
MAZEPRESS ?= mazepress
PACKS := term wet-play class tour stories childrens-book activity-book pocket-book

all: $(PACKS:%=out/%.pdf)

out/%.pdf: %.yaml | out
	$(MAZEPRESS) build $< -o $@ --depfile out/$*.d --strict -q

out:
	mkdir -p $@

clean:
	rm -rf out

.PHONY: all clean
-include $(wildcard out/*.d)
