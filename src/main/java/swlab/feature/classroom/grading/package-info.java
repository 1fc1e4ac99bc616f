/** Judges the answers files that a class hands in, and sums up what the class found hard. */
@NullMarked
package swlab.feature.classroom.grading;

import org.jspecify.annotations.NullMarked;
