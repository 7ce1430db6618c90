"""Rosters as organisers keep them: a CSV, a workbook or pasted cells. It imports no Django."""
