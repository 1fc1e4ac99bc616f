package swlab.engine.formula;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import swlab.engine.aggregation.Trait;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** A scenario's {@code formula} lines, read and checked. */
public final class Definition {
    public static final int MOST_FIELDS = 8;
    public static final int LONGEST_PART = 1_000;
    public static final int LONGEST_NAME = 40;
    private static final Messages TEXT = Messages.of(Definition.class);

    final String name;
    final List<String> fields;
    final List<Term> empty;
    final List<Term> unit;
    final List<Term> combine;
    final Term result;

    /** It is empty if no inverse was given. */
    final List<Term> inverse;

    final Set<Trait> claims = EnumSet.noneOf(Trait.class);
    private final Map<Part, List<Part.Line>> lines = new EnumMap<>(Part.class);

    private Definition(List<String> formulas) {
        for (int i = 0; i < formulas.size(); i++) {
            collect(Part.read(formulas.get(i), i + 1));
        }
        name = readName();
        fields = readFields();
        empty = compile(Part.EMPTY, Map.of());
        unit = compile(Part.UNIT, new TreeMap<>(Map.of("x", new Term.Field(false, 0), "i", new Term.Field(false, 1))));
        combine = compile(Part.COMBINE, operands("a", "b"));
        result = readResult();
        inverse = assignments(Part.INVERSE).isEmpty() ? List.of() : compile(Part.INVERSE, operands("a", "b"));
        linesOf(Part.CLAIMS).forEach(this::readClaims);
    }

    /** The line of a {@link BadInput} is the number of the formula, from 1. It is 0 if a part is missing. */
    public static Definition parse(List<String> formulas) {
        return new Definition(formulas);
    }

    /** The names that a formula can call. */
    public static List<String> functions() {
        return Stream.concat(Stream.of("if"), Operator.functionNames()).toList();
    }

    /** Whether the formulas claim a trait; giving an inverse claims {@link Trait#INVERTIBLE}. */
    public boolean claims(Trait trait) {
        return trait == Trait.INVERTIBLE ? !inverse.isEmpty() : claims.contains(trait);
    }

    private void collect(Part.Line line) {
        List<Part.Line> ofPart = lines.computeIfAbsent(line.part(), part -> new ArrayList<>());
        ofPart.add(line);
        if (ofPart.stream().mapToInt(each -> Math.max(1, each.text().length())).sum() > LONGEST_PART) {
            throw new BadInput(
                    "", line.number(), TEXT.get("tooLong", line.part().id(), Messages.count(LONGEST_PART)));
        }
    }

    private List<Part.Line> linesOf(Part part) {
        return lines.getOrDefault(part, List.of());
    }

    private List<Assignment> assignments(Part part) {
        return linesOf(part).stream()
                .flatMap(line -> Assignment.split(line).stream())
                .toList();
    }

    private List<Assignment> required(Part part) {
        List<Assignment> assignments = assignments(part);
        if (assignments.isEmpty()) {
            throw missing(part);
        }
        return assignments;
    }

    private BadInput missing(Part part) {
        int line = linesOf(part).isEmpty() ? 0 : linesOf(part).get(0).number();
        return new BadInput("", line, TEXT.get("missing." + part.id()));
    }

    private String readName() {
        String last = "";
        for (Part.Line line : linesOf(Part.NAME)) {
            // A # would start a comment in the saved scenario, and a quote would hide one.
            if (!line.text().matches("[^#\"\\p{Cc}]{0," + LONGEST_NAME + "}")) {
                throw new BadInput("", line.number(), TEXT.get("badName", LONGEST_NAME));
            }
            last = line.text();
        }
        return last;
    }

    /** The formula for empty names the fields. */
    private List<String> readFields() {
        List<Assignment> assignments = required(Part.EMPTY);
        if (assignments.size() > MOST_FIELDS) {
            throw assignments.get(MOST_FIELDS).complaint("tooManyFields", MOST_FIELDS);
        }
        for (Assignment assignment : assignments) {
            if (assignment.field().isEmpty() && assignments.size() > 1) {
                throw assignment.complaint("unnamed", BadInput.quote(assignment.formula()));
            }
            if (assignment.field().equals("none") || TermCompiler.CONSTANTS.containsKey(assignment.field())) {
                throw assignment.complaint("reserved", BadInput.quote(assignment.field()));
            }
        }
        return assignments.stream().map(Assignment::field).toList();
    }

    private List<Term> compile(Part part, Map<String, Term> scope) {
        List<Assignment> assignments = required(part);
        Map<String, Term> terms = new HashMap<>();
        for (Assignment assignment : assignments) {
            String field = fieldOf(assignment, assignments.size());
            if (terms.put(field, assignment.compile(new TermCompiler(part, scope))) != null) {
                throw assignment.complaint("twice", part.id(), field);
            }
        }
        List<Term> inOrder = new ArrayList<>();
        for (String field : fields) {
            Term term = terms.get(field);
            if (term == null) {
                throw assignments.get(0).complaint("missingField", part.id(), field);
            }
            inOrder.add(term);
        }
        return List.copyOf(inOrder);
    }

    private String fieldOf(Assignment assignment, int given) {
        if (assignment.field().isEmpty()) {
            if (fields.size() > 1 || given > 1) {
                throw assignment.complaint("unnamed", BadInput.quote(assignment.formula()));
            }
            return fields.get(0);
        }
        if (!fields.contains(assignment.field())) {
            throw assignment.complaint("unknownField", BadInput.quote(assignment.field()), assignment.field());
        }
        return assignment.field();
    }

    private Map<String, Term> operands(String... names) {
        Map<String, Term> scope = new LinkedHashMap<>();
        for (String operand : names) {
            for (int i = 0; i < fields.size(); i++) {
                Term field = new Term.Field(operand.equals("b"), i);
                if (fields.size() == 1) {
                    scope.put(operand, field);
                }
                if (!fields.get(i).isEmpty()) {
                    scope.put(operand + "." + fields.get(i), field);
                }
            }
        }
        return scope;
    }

    private Term readResult() {
        List<Assignment> assignments = assignments(Part.FINALIZE);
        if (assignments.isEmpty()) {
            if (fields.size() > 1) {
                throw missing(Part.FINALIZE);
            }
            return new Term.Field(false, 0);
        }
        if (assignments.size() > 1 || !assignments.get(0).field().isEmpty()) {
            throw assignments.get(assignments.size() - 1).complaint("oneResult");
        }
        Map<String, Term> scope = new LinkedHashMap<>();
        fields.stream()
                .filter(field -> !field.isEmpty())
                .forEach(field -> scope.put(field, new Term.Field(false, fields.indexOf(field))));
        scope.putAll(operands("a"));
        return assignments.get(0).compile(new TermCompiler(Part.FINALIZE, scope));
    }

    private void readClaims(Part.Line line) {
        for (String word : line.text().toLowerCase(Locale.ROOT).split("[\\s,;]+", -1)) {
            switch (word) {
                case "selective" -> claims.add(Trait.SELECTIVE);
                case "commutative" -> claims.add(Trait.COMMUTATIVE);
                case "" -> {}
                default -> throw new BadInput("", line.number(), TEXT.get("badClaim", BadInput.quote(word)));
            }
        }
    }
}
