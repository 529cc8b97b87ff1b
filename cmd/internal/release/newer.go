package release

import "fmt"

// UpdateAdvice ends an error about a link or a file from a newer release.
const UpdateAdvice = "reload the page or update the program"

// NewerFormat returns the error for a link or a file whose format is later than the newest known.
func NewerFormat(format, newest int) error {
	return fmt.Errorf("it is from a newer version (format %d; this one reads up to %d); %s", format, newest, UpdateAdvice)
}
