package swlab.feature.code.jvm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a class tell {@link StepCounter} of each line and each turn of a loop, and {@link LibraryWork} of its calls. */
final class CountingProbes {
    private CountingProbes() {}

    static void addTo(ClassNode type) {
        for (MethodNode method : List.copyOf(type.methods)) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode dynamic) {
                    turnReferenceIntoCall(type, dynamic);
                }
            }
        }
        type.methods.forEach(CountingProbes::addTo);
    }

    private static void addTo(MethodNode method) {
        Set<LabelNode> passed = new HashSet<>();
        // A catch block counts as a step, which throws again when the steps have run out.
        Set<LabelNode> handlers = new HashSet<>();
        method.tryCatchBlocks.forEach(block -> handlers.add(block.handler));
        int line = 0;
        boolean due = false;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
                due |= handlers.contains(label);
            } else if (instruction instanceof LineNumberNode number) {
                line = number.line;
                due = true;
            } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
                new Bytecode()
                        .number(line)
                        .call(StepCounter.class, "loop", "(I)V")
                        .insertAt(method, jump);
                due = false;
            } else if (instruction.getOpcode() >= 0) {
                if (due) {
                    new Bytecode()
                            .number(line)
                            .call(StepCounter.class, "line", "(I)V")
                            .insertAt(method, instruction);
                    due = false;
                }
                if (instruction instanceof MethodInsnNode call) {
                    charge(method, call);
                }
            }
        }
    }

    private static void charge(MethodNode method, MethodInsnNode call) {
        if (LibraryWork.startsStream(call.owner, call.name, call.desc)) {
            Bytecode after =
                    new Bytecode().call(LibraryWork.class, "counted", "(Ljava/lang/Object;)Ljava/lang/Object;");
            after.code.checkCast(Type.getReturnType(call.desc));
            method.instructions.insert(call, after.instructions());
        } else if (LibraryWork.mayBeLinear(call.owner, call.name, call.desc)) {
            List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
            if (call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>")) {
                types.add(0, Bytecode.OBJECT);
            }
            List<Bytecode.Slot> slots = new ArrayList<>();
            types.forEach(type -> slots.add(new Bytecode.Slot(method.maxLocals + 2 * slots.size(), type)));
            Bytecode before = new Bytecode();
            for (int at = slots.size() - 1; at >= 0; at--) {
                before.store(slots.get(at));
            }
            boolean byIndex = call.desc.startsWith("(I");
            before.text(
                            call.getOpcode() == Opcodes.INVOKESTATIC
                                    ? "static " + call.name
                                    : call.name + (byIndex ? " at" : ""))
                    .array(slots)
                    .call(LibraryWork.class, "charge", "(Ljava/lang/String;[Ljava/lang/Object;)V");
            slots.forEach(before::load);
            before.insertAt(method, call);
        }
    }

    /** {@code Collections::max} would be called from inside the library, where nothing counts it. */
    private static void turnReferenceIntoCall(ClassNode type, InvokeDynamicInsnNode dynamic) {
        if (!dynamic.bsm.getName().equals("metafactory")
                || !(dynamic.bsmArgs[1] instanceof Handle target)
                || !target.getOwner().startsWith("java/")
                || target.getTag() == Opcodes.H_NEWINVOKESPECIAL
                || target.getTag() == Opcodes.H_INVOKESPECIAL
                || !(LibraryWork.mayBeLinear(target.getOwner(), target.getName(), target.getDesc())
                        || LibraryWork.startsStream(target.getOwner(), target.getName(), target.getDesc()))) {
            return;
        }
        List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        int opcode = Opcodes.INVOKESTATIC;
        if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            Type[] captured = Type.getArgumentTypes(dynamic.desc);
            types.add(0, captured.length > 0 ? captured[0] : Type.getObjectType(target.getOwner()));
            opcode = target.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        }
        Type result = Type.getReturnType(target.getDesc());
        MethodNode bridge = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                "reference$" + type.methods.size(),
                Type.getMethodDescriptor(result, types.toArray(Type[]::new)),
                null,
                null);
        for (Type argument : types) {
            bridge.instructions.add(new Bytecode()
                    .load(new Bytecode.Slot(bridge.maxLocals, argument))
                    .instructions());
            bridge.maxLocals += argument.getSize();
        }
        bridge.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        bridge.instructions.add(new InsnNode(result.getOpcode(Opcodes.IRETURN)));
        type.methods.add(bridge);
        boolean inInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        dynamic.bsmArgs[1] = new Handle(Opcodes.H_INVOKESTATIC, type.name, bridge.name, bridge.desc, inInterface);
    }
}
