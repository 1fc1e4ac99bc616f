/** Wrong algorithms that learners believe in, run faithfully so that a wrong answer can be recognised. */
@NullMarked
package swlab.feature.lesson.mistake;

import org.jspecify.annotations.NullMarked;
