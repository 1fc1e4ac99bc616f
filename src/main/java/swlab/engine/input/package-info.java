/** Turns what people type into numbers, words and durations, the same way in every locale; and generates inputs. */
@NullMarked
package swlab.engine.input;

import org.jspecify.annotations.NullMarked;
