"""Class play, on students' own devices. docs/classroom.md describes it.

Three processes share each room's SQLite file, and nothing else: the teacher's kernel (`room`), Jupyter's server
(`extension`), and the bots (`thinker`). So the teacher's controls have no address that a student could reach.
"""
