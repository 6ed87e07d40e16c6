"""What the entries say of each job: which decision stood, what people did, and counts over time."""
