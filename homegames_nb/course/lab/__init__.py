"""The lab questions: three hypotheses about each game, put to the balance studio as claims."""
