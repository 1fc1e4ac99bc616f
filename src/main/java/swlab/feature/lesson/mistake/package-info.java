/** Finds the mistake of the catalogue that explains a learner's wrong answer. */
@NullMarked
package swlab.feature.lesson.mistake;

import org.jspecify.annotations.NullMarked;
