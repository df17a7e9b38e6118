"""The table with no widgets, threads or sleeps: it takes commands and gives scenes.

The notebook (`ui/table.py`) and the class page (`classroom/students.py`) are adapters on it.
"""
