package swlab.feature.lesson.slides;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;

/**
 * A page of a lesson's slides, for a file.
 *
 * @param figure an image file to be drawn over the picture, in {@code figurePlace}
 * @param outline its entry in the table of contents, or empty
 */
public record SlidePage(Picture picture, @Nullable Path figure, Rect figurePlace, String outline) {}
