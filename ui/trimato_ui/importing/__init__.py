"""Whatever comes into the library from outside: a backup, one exported thing, or an earlier format."""
