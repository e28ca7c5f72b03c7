"""Shipped configs: a TOML file for each model or experiment."""
