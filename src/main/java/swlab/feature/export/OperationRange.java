package swlab.feature.export;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.playback.Playable;
import swlab.engine.playback.Position;

/**
 * The operations to export, both ends included. The state before the first of them is shown too.
 *
 * @param byLine whether a step is a line of code, or else a whole push or pop
 */
public record OperationRange(int first, int last, boolean byLine) {
    /** Returns the positions to show. It stops one past the limit, so that a huge run is refused at once. */
    List<Position> positions(Playable<?> playback, int limit) {
        Position position = Position.after(first - 1);
        List<Position> positions = new ArrayList<>(List.of(position));
        while (position.done() < last && positions.size() <= limit) {
            position = byLine ? playback.next(position) : Position.after(position.done() + 1);
            positions.add(position);
        }
        return positions;
    }
}
