package swlab.engine.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Splits a typed or pasted list of values: {@code 1 2 3}, {@code 0.1, 0.3}, {@code [1,3,-1]}, {@code 1..10}. */
public final class ValueList {
    private static final Messages TEXT = Messages.of(ValueList.class);

    /** A character of a value without quotes. A # may also follow a letter, as in C#. */
    private static final String BARE = "[^\\s\\h,;\\[\\]{}()@\"#]";

    private static final Pattern ITEM =
            Pattern.compile("(?:\"((?:[^\"\\\\\\n]++|\\\\.)*+)\"|[“„]([^“”\\n]*)[“”]|'([^'\\n]*)'|(" + BARE
                    + "++(?:(?<=\\p{L})#++" + BARE + "*+)*+))(?:@([\\w.]+))?");
    private static final Pattern BETWEEN = Pattern.compile("[\\s\\h,;\\[\\]{}()]*");
    private static final Pattern SPACED_RANGE =
            Pattern.compile("(?<=\\d)\\h*\\.\\.\\h+(?=[-−+]?\\d)|(?<=\\d)\\h+\\.\\.(?=[-−+]?\\d)");
    private static final Pattern TIGHT_COMMA =
            Pattern.compile("(?<![\\d.])(\\d++,\\d+|[1-9]\\d{0,2}(\\.\\d{3})++,\\d++(?!\\.))");
    private static final Pattern OTHER_SEPARATOR = Pattern.compile("[^,\\s][\\s\\h]++[^,]|;");
    private static final Pattern THOUSANDS = Pattern.compile("(?<!\\d)\\d++,0\\d+");

    private ValueList() {}

    /**
     * Splits what was typed into a field on the screen. In German, {@code 0,5} could be one number or two, and is
     * refused.
     */
    public static List<Token> typed(String text) {
        if (Messages.language().equals(Locale.GERMAN) && text.strip().matches("[-−+]?\\d+,\\d+")) {
            throw new BadInput(TEXT.get("ambiguousComma", BadInput.quote(text.strip())));
        }
        return split(text);
    }

    /**
     * Counts the items of a list without keeping them, so that too long a list can be refused first. A range counts as
     * one.
     */
    public static long count(String text) {
        return ITEM.matcher(text).results().count();
    }

    public static List<Token> split(String typed) {
        List<Token> tokens = new ArrayList<>();
        split(typed, tokens::add);
        return tokens;
    }

    /** Hands over the values one by one, for a list that is too long to hold as objects. */
    public static void split(String typed, Consumer<Token> each) {
        String text = typed.strip();
        if (text.indexOf('"') < 0) {
            text = SPACED_RANGE.matcher(text).replaceAll("..");
            refuseDecimalCommas(text);
        }
        Matcher item = ITEM.matcher(text);
        Matcher between = BETWEEN.matcher(text);
        int at = 0;
        while (between.find(at) && between.end() < text.length()) {
            if (!item.region(between.end(), text.length()).lookingAt()) {
                throw new BadInput(TEXT.get("unreadable", BadInput.quote(text.substring(between.end()))));
            }
            each.accept(token(item));
            at = item.end();
        }
        if (at == 0) {
            throw new BadInput(TEXT.get("noValues"));
        }
    }

    private static Token token(Matcher item) {
        String time = Objects.requireNonNullElse(item.group(5), "");
        if (item.group(4) != null) {
            return new Token(item.group(4), false, time);
        }
        String word = item.group(1) != null
                ? item.group(1).replaceAll("\\\\([\\\\\"])", "$1")
                : item.group(item.group(2) != null ? 2 : 3);
        return new Token(word, true, time);
    }

    /** In {@code 0,1 0,3} or {@code 1,000} the comma may be part of a number; in brackets it never is. */
    private static void refuseDecimalCommas(String text) {
        if (text.indexOf(',') < 0 || text.startsWith("[") || text.startsWith("{") || text.startsWith("(")) {
            return;
        }
        Matcher doubtful = (OTHER_SEPARATOR.matcher(text).find() ? TIGHT_COMMA : THOUSANDS).matcher(text);
        if (doubtful.find()) {
            throw new BadInput(TEXT.get("ambiguousComma", BadInput.quote(doubtful.group())));
        }
    }
}
