compounds:
  never_parts: the, our, this, that, its, his, her, for, with, from, into, over, are, was, were, did, has, had, hey, they, them, fall, spring, and, not, one, ten, all, any, you, can, see, out, off
  always_apart: consumption, usage
phrases_asking: {}
