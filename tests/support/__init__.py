"""Rigs for the tests. The benchmarks borrow those that start servers and cause faults."""
