"""All that exists only because memory is short: the heap is a cache of the program's chunks."""
