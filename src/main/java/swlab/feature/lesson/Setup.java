package swlab.feature.lesson;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;
import swlab.engine.lane.ViewOptions;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.StageContent;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.feature.code.picture.CodeRun;
import swlab.feature.lesson.exercise.BlockLine;
import swlab.feature.lesson.query.Facts;
import swlab.feature.lesson.query.PageRun;
import swlab.feature.lesson.query.ProgramRun;

/**
 * A scenario block: a scenario, with the lines {@code show}, {@code view} and {@code pick} that only lessons have.
 *
 * @param script its lines as written, with those for show, view and stage left blank
 * @param code the lesson's own Java, for a block that runs a program
 */
public record Setup(
        List<String> script,
        int firstLine,
        BlockLine show,
        Set<String> view,
        @Nullable StageContent stage,
        @Nullable BlockLine code) {
    /** A page opens at once and its phrases search the whole run, so runs are kept short. */
    static final int MOST_OPERATIONS = 10_000;

    private static final Messages TEXT = Messages.of(Setup.class);
    private static final List<String> VIEWS =
            List.of("upright", "bars", "coins", "numbers", "lines", "hide-result", "no-code");
    private static final Pattern PICK = Pattern.compile("(?i)(\\d{1,3})\\s+(different\\s+)?from\\s+([^#]+)(?:#.*)?");
    private static final int LARGEST_POOL = 1_000;

    /** A block with only show, view and stage keeps the script of the one before. Null for {@code show nothing}. */
    static @Nullable Setup read(String block, int firstLine, @Nullable Setup before) {
        List<String> script = new ArrayList<>();
        BlockLine show = new BlockLine("show", "start", firstLine);
        Set<String> view = null;
        StageContent stage = null;
        for (String text : block.lines().toList()) {
            BlockLine line = BlockLine.of(text, firstLine + script.size());
            line = line.withText(line.text().replaceFirst("\\s*#.*", ""));
            boolean own = line.keyword().equals("show")
                    || line.keyword().equals("view")
                    || line.keyword().equals("stage");
            stage = line.keyword().equals("stage") ? line.read(StageContent::parse) : stage;
            show = line.keyword().equals("show") ? line : show;
            view = line.keyword().equals("view") ? line.read(Setup::views) : view;
            script.add(own ? "" : text);
        }
        if (show.text().equalsIgnoreCase("nothing")) {
            return null;
        }
        if (before != null
                && script.stream()
                        .allMatch(line -> line.isBlank() || line.strip().startsWith("#"))) {
            return new Setup(
                    before.script(),
                    before.firstLine(),
                    show,
                    requireNonNullElse(view, before.view()),
                    stage != null ? stage : before.stage(),
                    before.code());
        }
        Setup fresh = new Setup(List.copyOf(script), firstLine, show, requireNonNullElse(view, Set.of()), stage, null);
        return before != null && before.problem().equals(fresh.problem()) ? fresh.withCode(before.code()) : fresh;
    }

    /** Whether it runs a program for a problem of Your code, and not a scenario. */
    public boolean runsProgram() {
        return problem().isPresent();
    }

    public boolean showsCode() {
        return !view.contains("no-code");
    }

    Setup withCode(@Nullable BlockLine own) {
        return new Setup(
                script, firstLine, show, view, stage, own == null || own.text().isBlank() ? null : own);
    }

    private Optional<String> problem() {
        return script.stream()
                .map(text -> BlockLine.of(text, 0))
                .filter(line -> line.keyword().equals("run"))
                .map(BlockLine::text)
                .findFirst();
    }

    /** Whether each seed gives it other values. */
    public boolean isSeeded() {
        return script.stream().anyMatch(text -> BlockLine.of(text, 0).keyword().equals("pick"));
    }

    /** The viewer's own options, changed as the page asks. */
    public ViewOptions options(ViewOptions base, boolean answered) {
        return base.withUpright(!view.contains("bars"))
                .withCost(view.contains("coins"))
                .withStage(stage)
                .withExpressions(!view.contains("numbers"))
                .withHideResult(hidesResult() && !answered);
    }

    boolean hidesResult() {
        return view.contains("hide-result");
    }

    Facts open(String file, Random random) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < script.size(); i++) {
            BlockLine line = BlockLine.of(script.get(i), firstLine + i);
            lines.add(line.keyword().equals("pick") ? line.read(pick -> push(pick, random)) : script.get(i));
        }
        if (runsProgram()) {
            CodeRun run = ProgramScript.record(
                            IntStream.range(0, lines.size())
                                    .mapToObj(i -> BlockLine.of(lines.get(i).replaceFirst("#.*", ""), firstLine + i))
                                    .toList(),
                            code)
                    .asExample();
            return new ProgramRun(run, show.read(new ProgramRun(run, Position.START)::moment));
        }
        Scenario scenario = ScenarioReader.read(String.join("\n", lines), file, firstLine);
        if (Operations.of(scenario).count() > MOST_OPERATIONS) {
            throw new BadInput(file, firstLine, TEXT.get("tooLong", Messages.count(MOST_OPERATIONS)));
        }
        Playback playback = Playback.open(scenario);
        return new PageRun(playback, show.read(new PageRun(playback, Position.START)::moment));
    }

    /** What decides the run, however it is spaced or commented. */
    String substance() {
        return Stream.concat(script.stream(), Stream.of(show.text(), code == null ? "" : code.text()))
                .map(line -> line.replaceFirst("#.*", "")
                        .replaceAll("[\\s\\h]+", " ")
                        .strip())
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String push(String pick, Random random) {
        Matcher parts = PICK.matcher(pick);
        if (!parts.matches()) {
            throw new BadInput(TEXT.get("badPick"));
        }
        List<String> pool = new ArrayList<>();
        for (Token token : ValueList.split(parts.group(3))) {
            Token.Range range = token.range();
            if (pool.size() + token.count() > LARGEST_POOL) {
                throw new BadInput(TEXT.get("poolTooLarge", Messages.count(LARGEST_POOL)));
            }
            for (int i = 0; i < token.count(); i++) {
                pool.add(range == null ? token.written() : new Token("" + range.get(i), false, token.time()).written());
            }
        }
        int count = Integer.parseInt(parts.group(1));
        boolean different = parts.group(2) != null;
        if (different && count > pool.size()) {
            throw new BadInput(TEXT.get("poolTooSmall", count, pool.size()));
        }
        StringJoiner push = new StringJoiner(" ", "push ", "");
        for (int i = 0; i < count; i++) {
            int index = random.nextInt(pool.size());
            push.add(different ? pool.remove(index) : pool.get(index));
        }
        return push.toString();
    }

    private static Set<String> views(String text) {
        Set<String> views =
                new HashSet<>(Arrays.asList(text.toLowerCase(Locale.ROOT).split("[\\s,]+", -1)));
        views.remove("");
        for (String view : views) {
            if (!VIEWS.contains(view)) {
                throw new BadInput(TEXT.get("badView", BadInput.quote(view), Spelling.advice(view, VIEWS)));
            }
        }
        return views;
    }
}
