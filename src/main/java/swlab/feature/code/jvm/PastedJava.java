package swlab.feature.code.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.feature.code.jvm.site.Pair;

/** Makes a whole Java file of what people paste, without moving any line. */
final class PastedJava {
    private static final String IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*;"
            + " import java.math.*; import java.io.*; import swlab.window.*; import swlab.aggregation.*; import "
            + Pair.class.getPackageName() + ".*; ";
    private static final Pattern NOT_CODE = Pattern.compile(
            "//[^\\n]*+|/\\*.*?\\*/|\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)++'",
            Pattern.DOTALL);
    private static final Pattern UNWANTED =
            Pattern.compile("\\bpackage\\s+[\\w.]+\\s*;|\\bimport\\s+javafx\\.util\\.(Pair|\\*)\\s*;");
    private static final Pattern TYPE = Pattern.compile("[^{=]*?\\b(?:class|interface|enum|record)\\s+(\\w+)");
    private static final Pattern STATIC = Pattern.compile("[^{=]*?\\bstatic\\b");
    private static final Pattern IMPORT = Pattern.compile("import\\b");

    /** An import, a type, a field or a method at the top level. The name is a type's, and empty for the others. */
    private record Part(int start, int end, String name) {}

    private final String source;
    /** The source with its comments and literals blanked. */
    private final String code;

    private final StringBuilder text;
    private final NavigableMap<Integer, String> insertions = new TreeMap<>();

    PastedJava(String source) {
        this.source = source;
        String bare = NOT_CODE.matcher(source).replaceAll(match -> blank(match.group()));
        text = new StringBuilder(source);
        UNWANTED.matcher(bare)
                .results()
                .forEach(match -> text.replace(match.start(), match.end(), blank(match.group())));
        code = UNWANTED.matcher(bare).replaceAll(match -> blank(match.group()));
        insertions.put(0, IMPORTS);
        List<Part> parts = parts();
        renameEarlierTwins(parts);
        if (parts.stream().anyMatch(part -> part.name().isEmpty())) {
            wrapInClass(parts);
        }
        insertions.descendingMap().forEach(text::insert);
    }

    String text() {
        return text.toString();
    }

    /** The lines without comments and literals. */
    List<String> lines() {
        return code.lines().toList();
    }

    /** The line, column and end column in the paste of a stretch of {@link #text}. */
    List<Integer> place(int start, int end) {
        int from = Math.min(original(start), Math.max(0, source.stripTrailing().length() - 1));
        int lineStart = source.lastIndexOf('\n', from - 1) + 1;
        int lineEnd = source.indexOf('\n', from) < 0 ? source.length() : source.indexOf('\n', from);
        int line = 1
                + (int) source.substring(0, from).chars().filter(c -> c == '\n').count();
        return List.of(
                line, from - lineStart + 1, Math.max(from + 1, Math.min(original(end), lineEnd)) - lineStart + 1);
    }

    private int original(int offset) {
        int at = Math.max(0, offset);
        for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
            if (at > insertion.getKey()) {
                at = Math.max(insertion.getKey(), at - insertion.getValue().length());
            }
        }
        return at;
    }

    private List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        int start = -1;
        int depth = 0;
        for (int at = 0; at < code.length() && depth >= 0; at++) {
            char c = code.charAt(at);
            if (start < 0 && !Character.isWhitespace(c) && c != ';' && c != '}') {
                start = at;
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (start >= 0 && ((depth == 0 && (c == ';' || c == '}')) || at == code.length() - 1)) {
                Matcher type = TYPE.matcher(code).region(start, at + 1);
                if (!IMPORT.matcher(code).region(start, at + 1).lookingAt()) {
                    parts.add(new Part(start, at + 1, type.lookingAt() ? type.group(1) : ""));
                }
                start = -1;
            }
        }
        return parts;
    }

    /** People paste a slow version and then a quick one under the same name. The last one counts. */
    private void renameEarlierTwins(List<Part> parts) {
        for (int at = 0; at < parts.size(); at++) {
            Part part = parts.get(at);
            if (!part.name().isEmpty()
                    && parts.stream()
                            .skip(at + 1L)
                            .anyMatch(later -> later.name().equals(part.name()))) {
                String suffix = "_" + (at + 1);
                Pattern.compile("\\b" + part.name() + "\\b")
                        .matcher(code)
                        .region(part.start(), part.end())
                        .results()
                        .forEach(match -> insertions.put(match.end(), suffix));
            }
        }
    }

    private void wrapInClass(List<Part> parts) {
        boolean taken = parts.stream().anyMatch(part -> part.name().equals("Solution"));
        insertions.merge(parts.get(0).start(), taken ? "class Pasted { " : "class Solution { ", String::concat);
        // A static method cannot make objects of an inner class.
        if (parts.stream().anyMatch(part -> part.name().isEmpty() && isStatic(part))) {
            parts.stream()
                    .filter(part -> !part.name().isEmpty() && !isStatic(part))
                    .forEach(part -> insertions.merge(part.start(), "static ", String::concat));
        }
        insertions.merge(source.length(), "\n}", String::concat);
    }

    private boolean isStatic(Part part) {
        return STATIC.matcher(code).region(part.start(), part.end()).lookingAt();
    }

    private static String blank(String text) {
        StringBuilder blank = new StringBuilder();
        text.chars().forEach(c -> blank.append(c == '\n' ? '\n' : ' '));
        return blank.toString();
    }
}
