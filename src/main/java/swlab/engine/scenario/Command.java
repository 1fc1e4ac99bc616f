package swlab.engine.scenario;

import java.util.List;
import swlab.engine.input.InputShape;
import swlab.engine.input.Token;

/** A line of a scenario's script. Its line number is 0 if it did not come from a text. */
public sealed interface Command {
    int line();

    record Push(List<Token> tokens, int line) implements Command {
        public Push {
            tokens = PackedTokens.of(tokens);
        }
    }

    record Pop(int count, int line) implements Command {
        /** The count of {@code pop all}. */
        public static final int ALL = -1;
    }

    record Generate(InputShape shape, int count, long seed, int line) implements Command {}

    /** A comment is kept so that saving a file does not lose its author's notes. */
    record Comment(String text, int line) implements Command {}
}
