package swlab.feature.export;

import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Palette;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;

/**
 * How to export a run. Each format reads the settings that concern it.
 *
 * @param at where a single picture is taken
 * @param lane the one whose captions are shown, unless it is waiting for another
 * @param speed of an animation; 1 leaves time to read each caption
 */
public record ExportSettings(
        Palette palette, ViewOptions view, Size size, Position at, OperationRange span, int lane, double speed) {
    /**
     * Makes the default settings. A single picture shows the end, and other formats show the whole run by operation.
     */
    public static ExportSettings of(Playback playback) {
        return new ExportSettings(
                Palette.LIGHT,
                ViewOptions.DEFAULT,
                Size.DEFAULT,
                playback.end(),
                new OperationRange(1, playback.operations().count(), false),
                0,
                1);
    }

    public ExportSettings withAt(Position value) {
        return new ExportSettings(palette, view, size, value, span, lane, speed);
    }

    public ExportSettings withSpan(OperationRange value) {
        return new ExportSettings(palette, view, size, at, value, lane, speed);
    }

    public ExportSettings withSize(Size value) {
        return new ExportSettings(palette, view, value, at, span, lane, speed);
    }
}
