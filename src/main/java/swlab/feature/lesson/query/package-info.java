/** Phrases that point into a run, such as "the result after the second flip", and their values. */
@NullMarked
package swlab.feature.lesson.query;

import org.jspecify.annotations.NullMarked;
