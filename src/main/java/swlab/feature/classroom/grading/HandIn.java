package swlab.feature.classroom.grading;

import org.jspecify.annotations.Nullable;
import swlab.feature.lesson.progress.Homework;

/**
 * One file that was handed in.
 *
 * @param name its path within the folder or zip file
 * @param homework null if it could not be read
 * @param problem why not
 */
public record HandIn(String name, @Nullable Homework homework, String problem) {}
