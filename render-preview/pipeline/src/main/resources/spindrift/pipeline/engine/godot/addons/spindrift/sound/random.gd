@tool
extends RefCounted
## The editor's random numbers, from the finaliser of SplitMix64. They depend only on their arguments.

# These are 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9 and 0x94d049bb133111eb as signed numbers.
const INCREMENT := -7046029254386353131
const FIRST_FACTOR := -4658895280553007687
const SECOND_FACTOR := -7723592293110705685
const FRACTION_BITS := 53


## Returns a number from 0 up to 1.
static func unit(key: int, x: int, y: int) -> float:
	var cell := (x * (1 << 32)) | (y & 0xffffffff)
	return _shift(_mix(_mix(key + INCREMENT) + cell), 64 - FRACTION_BITS) / float(1 << FRACTION_BITS)


## Returns a key for [method unit]: the bits of one of its numbers.
static func derive_key(key: int, x: int, y: int) -> int:
	return PackedFloat64Array([unit(key, x, y)]).to_byte_array().decode_s64(0)


static func _mix(bits: int) -> int:
	var first := (bits ^ _shift(bits, 30)) * FIRST_FACTOR
	var second := (first ^ _shift(first, 27)) * SECOND_FACTOR
	return second ^ _shift(second, 31)


# GDScript has no shift that fills with zeros.
static func _shift(bits: int, count: int) -> int:
	return (bits >> count) & ((1 << (64 - count)) - 1)
