package record

var ErrUnwritable = errUnwritable
