package records

// AnyTable is a Table of any kind.
type AnyTable interface{ table }
