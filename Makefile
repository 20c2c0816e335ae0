PYTHON ?= python3

# Options go in ARGS: make zine ARGS="--seed owl"
.PHONY: zine test lint
zine test lint:
	@$(PYTHON) tasks.py $@ $(ARGS)
