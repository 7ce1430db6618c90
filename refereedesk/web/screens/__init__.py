"""The pages. A seat’s templates get its briefing and the unmarked map, and nothing else."""
