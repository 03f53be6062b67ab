"""Seed small faults into real libraries, and count those that each test suite misses."""
