package swlab.feature.code.jvm;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a method hand its variables to {@link StepRecorder} wherever a line starts. */
final class RecordingProbes {
    /** A heap or a sort calls most of these in the middle of its own work. */
    private static final Set<String> UNRECORDED =
            Set.of("compare", "compareTo", "equals", "hashCode", "toString", "<clinit>");

    private static final Pattern ONLY_BRACES = Pattern.compile("[\\s{}]*(else[\\s{]*)?");
    private static final String VARIABLES = "Ljava/lang/String;[Ljava/lang/Object;";

    private final ClassNode type;
    private final MethodNode method;
    private final List<String> source;
    private final List<AbstractInsnNode> original;
    private final Set<LabelNode> targets = new HashSet<>();
    private final Set<LabelNode> loopStarts = new HashSet<>();

    private RecordingProbes(ClassNode type, MethodNode method, List<String> source) {
        this.type = type;
        this.method = method;
        this.source = source;
        original = List.of(method.instructions.toArray());
    }

    static void addTo(ClassNode type, List<String> source) {
        for (MethodNode method : type.methods) {
            RecordingProbes probes = new RecordingProbes(type, method, source);
            if (probes.isWorthShowing()) {
                probes.add();
            }
        }
    }

    private List<Integer> lines() {
        return original.stream()
                .filter(LineNumberNode.class::isInstance)
                .map(number -> ((LineNumberNode) number).line)
                .distinct()
                .toList();
    }

    /** A comparator, an accessor or a constructor on one line would only interrupt the line that uses it. */
    private boolean isWorthShowing() {
        boolean minor = (method.access & Opcodes.ACC_SYNTHETIC) != 0
                || method.name.equals("<init>")
                || type.superName.equals("java/lang/Record");
        return lines().size() > (minor ? 1 : 0) && !UNRECORDED.contains(method.name) && !method.name.startsWith("$");
    }

    private void add() {
        for (int at = 0; at < original.size(); at++) {
            if (original.get(at) instanceof JumpInsnNode jump) {
                (original.indexOf(jump.label) < at ? loopStarts : targets).add(jump.label);
            }
        }
        int start = firstWithObject();
        int line = 0;
        boolean due = false;
        boolean again = false;
        for (int at = 0; at < original.size(); at++) {
            AbstractInsnNode instruction = original.get(at);
            int opcode = instruction.getOpcode();
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
                due = true;
            } else if (instruction instanceof LabelNode label) {
                // The compiler jumps into the middle of a line, as it does to a loop's condition.
                again |= loopStarts.contains(label);
                due |= again || (targets.contains(label) && Bytecode.real(label).getOpcode() != Opcodes.GOTO);
            } else if (opcode >= 0) {
                if (at >= start) {
                    Bytecode probe = new Bytecode();
                    if (due && isStatement(line, opcode)) {
                        variables(probe.text(id()).number(line).number(again ? 1 : 0), at)
                                .call(StepRecorder.class, "line", "(Ljava/lang/String;IZ" + VARIABLES + ")V");
                    }
                    watch(probe, opcode, at).insertAt(method, instruction);
                }
                due = false;
                again = false;
            }
        }
        Bytecode enter = new Bytecode().text(id());
        enter.code.push(Type.getObjectType(type.name));
        enter.text(name()).number(headLine());
        variables(enter, start)
                .call(
                        StepRecorder.class,
                        "enter",
                        "(Ljava/lang/String;Ljava/lang/Class;Ljava/lang/String;I" + VARIABLES + ")V");
        if (start == 0) {
            method.instructions.insert(enter.instructions());
        } else {
            method.instructions.insert(original.get(start - 1), enter.instructions());
        }
    }

    /** A return ends a step. A store into an array is reported because it may leave the array as it was. */
    private Bytecode watch(Bytecode probe, int opcode, int at) {
        if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            Type result = Type.getReturnType(method.desc);
            if (opcode == Opcodes.RETURN) {
                probe.array(List.of());
            } else {
                Bytecode.Slot value = new Bytecode.Slot(method.maxLocals, result);
                probe.store(value).load(value).array(List.of(value));
            }
            variables(probe.text(id()), at)
                    .call(StepRecorder.class, "leave", "([Ljava/lang/Object;Ljava/lang/String;" + VARIABLES + ")V");
        } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE && opcode != Opcodes.AASTORE) {
            Type element = switch (opcode) {
                case Opcodes.LASTORE -> Type.LONG_TYPE;
                case Opcodes.FASTORE -> Type.FLOAT_TYPE;
                case Opcodes.DASTORE -> Type.DOUBLE_TYPE;
                default -> Type.INT_TYPE;
            };
            Bytecode.Slot value = new Bytecode.Slot(method.maxLocals, element);
            probe.store(value).code.dup2();
            probe.call(StepRecorder.class, "stored", "(Ljava/lang/Object;I)V").load(value);
        }
        return probe;
    }

    private Bytecode variables(Bytecode probe, int at) {
        List<LocalVariableNode> live = new ArrayList<>(method.localVariables);
        live.removeIf(local -> at < original.indexOf(local.start) || at >= original.indexOf(local.end));
        live.sort(Comparator.comparingInt(local -> local.index));
        return probe.text(live.stream().map(local -> local.name).collect(Collectors.joining(" ")))
                .array(live.stream()
                        .map(local -> new Bytecode.Slot(local.index, Type.getType(local.desc)))
                        .toList());
    }

    /** The compiler gives the jump at the end of a block the line of its closing brace. */
    private boolean isStatement(int line, int opcode) {
        String text = line <= source.size() ? source.get(line - 1).strip() : "";
        return !ONLY_BRACES.matcher(text).matches()
                && !(opcode == Opcodes.RETURN && !text.contains("return"))
                && !(opcode == Opcodes.GOTO && text.startsWith("}"));
    }

    /** A constructor may not touch its object before it has called the one above it. */
    private int firstWithObject() {
        int unfinished = 0;
        for (int at = 0; method.name.equals("<init>") && at < original.size(); at++) {
            if (original.get(at).getOpcode() == Opcodes.NEW) {
                unfinished++;
            } else if (original.get(at) instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && unfinished-- == 0) {
                return at + 1;
            }
        }
        return 0;
    }

    /** The class file knows only the lines of the body. */
    private int headLine() {
        int first = Math.min(lines().get(0), source.size());
        Pattern head = Pattern.compile("[\\w>\\]]\\s+" + Pattern.quote(name()) + "\\s*\\((?![^{]*;)");
        for (int line = first; line > 0 && !method.name.equals("<init>"); line--) {
            if (head.matcher(source.get(line - 1)).find()) {
                return line;
            }
        }
        return first;
    }

    private String id() {
        return type.name + "." + method.name + method.desc;
    }

    private String name() {
        if (method.name.equals("<init>")) {
            return type.name.substring(type.name.lastIndexOf('$') + 1);
        }
        return method.name.startsWith("lambda$") ? "lambda" : method.name;
    }
}
