/** Turns the exercises of lessons into a question bank in Moodle's XML format. */
@NullMarked
package swlab.feature.classroom.moodle;

import org.jspecify.annotations.NullMarked;
