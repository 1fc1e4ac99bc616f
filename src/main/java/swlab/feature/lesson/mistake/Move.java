package swlab.feature.lesson.mistake;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.Step;

/** What a learner who plays the algorithm can do. */
public enum Move {
    PUSH,
    FLIP_ONE,
    REMOVE_TOP,
    DROP_BACK,
    APPEND,
    DROP_FRONT,
    LEAVE;

    /** The moves of an algorithm; none if it cannot be played. */
    public static List<Move> of(String algorithm) {
        return switch (algorithm) {
            case "two-stack" -> List.of(PUSH, FLIP_ONE, REMOVE_TOP);
            case "deque" -> List.of(DROP_BACK, APPEND, DROP_FRONT, LEAVE);
            default -> List.of();
        };
    }

    /** The move that a step of the real run makes; null for a step that only looks or keeps the books. */
    public static @Nullable Move at(Step<?> step) {
        return at(step.name(), step.state().has("deque") && !step.event().holds());
    }

    static @Nullable Move at(String step, boolean frontStays) {
        return switch (step) {
            case "PUSH_VALUE" -> PUSH;
            case "FLIP_MOVE" -> FLIP_ONE;
            case "POP_TOP" -> REMOVE_TOP;
            case "DROP_BACK" -> DROP_BACK;
            case "APPEND" -> APPEND;
            case "DROP_FRONT" -> DROP_FRONT;
            case "POP_CHECK" -> frontStays ? LEAVE : null;
            default -> null;
        };
    }
}
