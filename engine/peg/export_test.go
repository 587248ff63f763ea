package peg

var ErrJump = errJump
