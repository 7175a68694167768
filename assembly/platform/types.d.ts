// AssemblyScript's own types, as TypeScript sees them.
type u8 = number;
type i16 = number;
type i32 = number;
type f64 = number;
type bool = boolean;
