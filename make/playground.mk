# The playground, which docs/playground.md describes.
.PHONY: playground playground-site test-playground

playground-site: $(NODE_MODULES) dist
	node scripts/build-playground.js build/playground

playground: playground-site
	@PORT='$(PORT)' node scripts/serve-playground.js build/playground

test-playground: $(NODE_MODULES) dist
	node --test --test-concurrency=2 --test-reporter=spec tests/playground/*.test.js
