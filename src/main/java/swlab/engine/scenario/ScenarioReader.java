package swlab.engine.scenario;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.input.InputShape;
import swlab.engine.input.Numbers;
import swlab.engine.input.ValueList;
import swlab.engine.input.WindowSize;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.engine.value.NumberType;

/** Reads scenario text. It checks each line's form; what the lines mean together is checked by {@link Operations}. */
public final class ScenarioReader {
    public static final int VERSION = 1;
    public static final int MAX_MEGABYTES = 32;

    private static final Messages TEXT = Messages.of(ScenarioReader.class);
    private static final List<String> SETTINGS =
            List.of("swlab", "title", "algorithms", "aggregation", "numbers", "window", "stage");
    private static final List<String> SCRIPT = List.of("push", "pop", "generate", "formula", "bookmark");
    private static final Pattern KEYWORD = Pattern.compile("([^\\s:=\\[(]*)\\s*[:=]?\\s*(.*)", Pattern.DOTALL);
    private static final Pattern GENERATE = Pattern.compile("(?i)(\\S+)\\s+(\\d.*?)(?:\\s+seed\\s+(-?\\d{1,18}))?");
    private static final Pattern BOOKMARK = Pattern.compile("(\\d{1,9})\\s*(.*)");

    private final List<Command> commands = new ArrayList<>();
    private final List<String> formulas = new ArrayList<>();
    private final Map<Integer, String> bookmarks = new HashMap<>();
    private final Map<String, Integer> lines = new HashMap<>();
    private Scenario settings = Scenario.EMPTY;

    private ScenarioReader() {}

    public static Scenario read(String text, String name) {
        return read(text, name, 1);
    }

    /** For a scenario inside a larger file, such as a lesson. */
    public static Scenario read(String text, String name, int firstLine) {
        ScenarioReader reader = new ScenarioReader();
        int number = firstLine;
        String clean = text.replace("\uFEFF", "");
        refuseTooManyValues(clean, name, firstLine);
        for (Iterator<String> all = clean.lines().iterator(); all.hasNext(); ) {
            String line = all.next();
            try {
                reader.readLine(
                        line.replace('\u00A0', ' ').replace("\u200B", "").strip(), number);
            } catch (BadInput e) {
                throw e.at(name, number);
            }
            number++;
        }
        if (!reader.formulas.isEmpty() && !reader.lines.containsKey("aggregation")) {
            reader.settings = reader.settings.withAggregation(FormulaAggregation.ID);
        }
        return reader.settings
                .withCommands(reader.commands)
                .withFormulas(reader.formulas)
                .withBookmarks(reader.bookmarks)
                .withOrigin(new Origin(name, Map.copyOf(reader.lines)));
    }

    /** The values are counted first, because holding more than the limit could use up the memory. */
    private static void refuseTooManyValues(String text, String name, int firstLine) {
        long values = 0;
        int number = firstLine;
        for (Iterator<String> all = text.lines().iterator();
                text.length() > Operations.LIMIT && all.hasNext();
                number++) {
            String line = all.next().strip();
            if (line.regionMatches(true, 0, "push", 0, 4)) {
                values += ValueList.count(line.substring(0, commentStart(line))) - 1;
            }
            if (values > Operations.LIMIT) {
                throw new BadInput(name, number, TEXT.get("tooMany", Messages.count(Operations.LIMIT)));
            }
        }
    }

    private void readLine(String line, int number) {
        int comment = commentStart(line);
        if (comment < line.length()) {
            commands.add(new Command.Comment(line.substring(comment + 1).strip(), number));
        }
        Matcher parts = KEYWORD.matcher(line.substring(0, comment).strip());
        if (comment == 0 || !parts.matches()) {
            return;
        }
        String keyword = parts.group(1).toLowerCase(Locale.ROOT);
        String rest = parts.group(2);
        switch (keyword) {
            case "push" -> commands.add(new Command.Push(PackedTokens.parse(rest), number));
            case "pop" -> commands.add(new Command.Pop(popCount(rest), number));
            case "generate" -> commands.add(generate(rest, number));
            case "bookmark" -> bookmark(rest);
            case "formula" -> {
                formulas.add(rest);
                lines.put("formula " + formulas.size(), number);
            }
            default -> setting(keyword.equals("algorithm") ? "algorithms" : keyword, rest, number);
        }
    }

    private void setting(String keyword, String value, int number) {
        if (!SETTINGS.contains(keyword)) {
            List<String> known =
                    Stream.concat(SETTINGS.stream(), SCRIPT.stream()).toList();
            throw new BadInput(TEXT.get("unknownKeyword", BadInput.quote(keyword), Spelling.advice(keyword, known)));
        }
        Integer earlier = lines.putIfAbsent(keyword, number);
        if (earlier != null) {
            throw new BadInput(TEXT.get("twice", keyword, earlier));
        }
        String lower = value.toLowerCase(Locale.ROOT);
        List<String> words = Stream.of(lower.split("[\\s,]+"))
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.isEmpty() && !keyword.equals("title")) {
            throw new BadInput(TEXT.get("needsValue", keyword));
        }
        switch (keyword) {
            case "title" -> settings = settings.withTitle(unquote(value));
            case "algorithms" -> settings = settings.withAlgorithms(words);
            case "aggregation" -> settings = settings.withAggregation(lower.replaceAll("\\s+", " "));
            case "numbers" -> settings = settings.withNumbers(numberType(lower));
            case "window" -> settings = settings.withWindow(WindowSize.parse(value));
            case "stage" -> settings = settings.withStage(StageContent.parse(value));
            default -> checkVersion(value);
        }
    }

    private static void checkVersion(String version) {
        if (!version.matches("[1-9]\\d{0,8}")) {
            throw new BadInput(TEXT.get("badVersion", BadInput.quote(version), VERSION));
        }
        if (Integer.parseInt(version) > VERSION) {
            throw new BadInput(TEXT.get("newerVersion", version, VERSION));
        }
    }

    private static NumberType numberType(String name) {
        for (NumberType type : NumberType.values()) {
            if (name.equals(type.id()) || name.equals(type.id() + "s")) {
                return type;
            }
        }
        throw new BadInput(TEXT.get("badNumbers", BadInput.quote(name)));
    }

    private static int popCount(String text) {
        if (text.isEmpty() || text.equals("()")) {
            return 1;
        }
        if (text.equalsIgnoreCase("all")) {
            return Command.Pop.ALL;
        }
        // "pop 4" is refused: it could mean four pops, or one pop of the value 4.
        if (!text.matches("(?i)[x×].+")) {
            throw new BadInput(TEXT.get("badPop", BadInput.quote(text)));
        }
        return Numbers.count(text.substring(1), Operations.LIMIT);
    }

    private static Command generate(String text, int number) {
        Matcher parts = GENERATE.matcher(text);
        if (!parts.matches()) {
            throw new BadInput(TEXT.get("badGenerate"));
        }
        long seed = parts.group(3) == null ? 1 : Long.parseLong(parts.group(3));
        return new Command.Generate(
                InputShape.parse(parts.group(1)), Numbers.count(parts.group(2), Operations.LIMIT), seed, number);
    }

    private void bookmark(String text) {
        Matcher parts = BOOKMARK.matcher(text);
        if (!parts.matches()) {
            throw new BadInput(TEXT.get("badBookmark"));
        }
        bookmarks.put(Integer.parseInt(parts.group(1)), unquote(parts.group(2)));
    }

    private static String unquote(String text) {
        boolean quoted = text.matches("\"(?:[^\"\\\\]++|\\\\.)*+\"");
        return quoted ? ValueList.split(text).get(0).text() : text;
    }

    /** A # starts a comment unless it is quoted or, as in "C#", ends a word of a title. */
    private static int commentStart(String line) {
        boolean title = line.regionMatches(true, 0, "title", 0, 5);
        boolean push = line.regionMatches(true, 0, "push", 0, 4);
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '\\' && quoted) {
                i++;
            } else if (c == '"') {
                quoted = !quoted;
            } else if (c == '#'
                    && !quoted
                    && !(title ? !Character.isWhitespace(line.charAt(i - 1)) : push && endsWord(line, i))) {
                return i;
            }
        }
        return line.length();
    }

    /** Whether a # belongs to the word before it, as in C#. After a number it starts a comment. */
    private static boolean endsWord(String line, int at) {
        return line.charAt(at - 1) == '#' || Character.isLetter(line.charAt(at - 1));
    }
}
