"""SVG parts for boards. Every function returns markup, and escapes any text that it is given."""
