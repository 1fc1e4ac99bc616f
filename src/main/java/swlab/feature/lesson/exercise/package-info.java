/** Exercises: the questions they ask of a run, and a learner's attempt at them. */
@NullMarked
package swlab.feature.lesson.exercise;

import org.jspecify.annotations.NullMarked;
