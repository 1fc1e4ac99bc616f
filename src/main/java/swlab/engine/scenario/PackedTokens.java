package swlab.engine.scenario;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;

/** The items of a push in one string. Undo keeps up to a million, and as objects they take five times the memory. */
final class PackedTokens extends AbstractList<Token> implements RandomAccess {
    private static final char QUOTED = '"';
    private static final char BARE = ' ';

    /** Holds each item in turn: a character that says whether it is quoted, its text, and its time. */
    private final String characters;

    /** Holds two offsets for each item, those of its start and of its time. The last offset is the end. */
    private final int[] starts;

    private PackedTokens(Consumer<Consumer<Token>> source) {
        StringBuilder all = new StringBuilder();
        IntStream.Builder places = IntStream.builder().add(0);
        source.accept(token -> {
            places.add(all.append(token.quoted() ? QUOTED : BARE)
                    .append(token.text())
                    .length());
            places.add(all.append(token.time()).length());
        });
        characters = all.toString();
        starts = places.build().toArray();
    }

    static List<Token> parse(String list) {
        return new PackedTokens(each -> ValueList.split(list, each));
    }

    /** An unchangeable list of the same items. */
    static List<Token> of(List<Token> tokens) {
        return tokens instanceof PackedTokens || tokens instanceof NumberTokens
                ? tokens
                : new PackedTokens(tokens::forEach);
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
