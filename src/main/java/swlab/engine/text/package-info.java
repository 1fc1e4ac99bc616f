/** Translated messages, and the two ways work ends early: bad input and cancelling. */
@NullMarked
package swlab.engine.text;

import org.jspecify.annotations.NullMarked;
