"""Run one with `./run bench NAME`. docs/performance.md has the figures and the method."""
