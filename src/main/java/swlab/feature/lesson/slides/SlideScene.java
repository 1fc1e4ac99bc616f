package swlab.feature.lesson.slides;

import java.util.List;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Position;

/**
 * The stretch of a run that a slide plays.
 *
 * @param byLine whether a click is one line of the algorithm
 * @param showsCode whether a program's listing stands beside it
 * @param stops where the clicks go otherwise, ending with {@code to}; empty if each goes on by one operation
 */
public record SlideScene(
        Playable<?> run,
        Position from,
        Position to,
        ViewOptions options,
        boolean byLine,
        boolean showsCode,
        List<Position> stops) {

    /** A whole run, an operation at a time. */
    public static SlideScene of(Playable<?> run, ViewOptions options, boolean byLine) {
        return new SlideScene(run, Position.START, run.end(), options, byLine, true, List.of());
    }

    public boolean moves() {
        return !from.equals(to);
    }

    /** Where a click leads that is not a step by line. */
    public Position stopAfter(Position position) {
        Position next = Position.after(position.done() + 1);
        return stops.stream()
                .filter(stop -> stop.compareTo(position) > 0)
                .findFirst()
                .orElse(next.compareTo(to) < 0 ? next : to);
    }

    /** Where a click back leads, in a scene that has stops. */
    public Position stopBefore(Position position) {
        return stops.stream().filter(stop -> stop.compareTo(position) < 0).reduce(from, (earlier, later) -> later);
    }

    /** The same run in the same view, between other positions. It stands still if the second is not the later. */
    SlideScene between(Position start, Position end) {
        Position first = start.compareTo(end) < 0 ? start : end;
        return new SlideScene(run, first, end, options, byLine, showsCode, ClickStops.of(run, options, first, end));
    }

    SlideScene stoppingAt(List<Position> places) {
        return new SlideScene(run, from, to, options, false, showsCode, places);
    }

    SlideScene at(Position position) {
        return between(position, position);
    }

    SlideScene with(ViewOptions view, boolean lines) {
        return new SlideScene(run, from, to, view, lines, showsCode, stops);
    }
}
