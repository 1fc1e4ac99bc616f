package swlab.engine.scenario;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import swlab.engine.input.Token;

/** The items of a push in one string. Undo keeps up to a million, and as objects they take five times the memory. */
final class PackedTokens extends AbstractList<Token> implements RandomAccess {
    private static final char QUOTED = '"';
    private static final char BARE = ' ';

    /** For each item: whether it is quoted, its text, its time. */
    private final String characters;

    /** For each item where it starts and where its time starts, and then the end. */
    private final int[] starts;

    private PackedTokens(List<Token> tokens) {
        StringBuilder all = new StringBuilder();
        starts = new int[2 * tokens.size() + 1];
        int next = 1;
        for (Token token : tokens) {
            starts[next++] = all.append(token.quoted() ? QUOTED : BARE)
                    .append(token.text())
                    .length();
            starts[next++] = all.append(token.time()).length();
        }
        characters = all.toString();
    }

    /** An unchangeable list of the same items. */
    static List<Token> of(List<Token> tokens) {
        return tokens instanceof PackedTokens || tokens instanceof NumberTokens ? tokens : new PackedTokens(tokens);
    }

    @Override
    public Token get(int index) {
        int start = starts[2 * index];
        int time = starts[2 * index + 1];
        return new Token(
                characters.substring(start + 1, time),
                characters.charAt(start) == QUOTED,
                characters.substring(time, starts[2 * index + 2]));
    }

    @Override
    public int size() {
        return starts.length / 2;
    }
}
