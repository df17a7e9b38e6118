def draw(view): return "<svg/>"
