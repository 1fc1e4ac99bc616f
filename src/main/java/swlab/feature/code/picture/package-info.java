/** Draws a recorded run of a user's code: recognises its stacks, deques and heaps, and says what each step did. */
@NullMarked
package swlab.feature.code.picture;

import org.jspecify.annotations.NullMarked;
