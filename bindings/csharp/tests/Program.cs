using System;
using System.Linq;
using System.Numerics;
using CreatureAI;

// Checks the binding, and then prints the outcome of the door game.
internal static class Program
{
    private static void Main()
    {
        FramesMakeNoGarbage();
        RefusalsCarryTheMessage();
        CallbacksMayThrow();
        SnapshotsRollBack();
        SpansAndOptionsReachTheLibrary();

        using var door = new Door(Door.Cast);
        door.Play(1, Door.Frames);
        var poses = new CaiPose[Door.Members];
        door.World.GetPoses(poses);
        Console.WriteLine($"{poses.Count(pose => pose.Position.X > 0)} through the door, hash {door.World.GetHash():x16}");
    }

    private static void FramesMakeNoGarbage()
    {
        using var door = new Door(Door.Cast);
        Span<CaiPose> poses = stackalloc CaiPose[Door.Members];
        Span<CaiEvent> events = stackalloc CaiEvent[16];
        long before = 0;
        for (int frame = 1; frame <= Door.Frames; frame++)
        {
            // The first frames load types.
            before = frame == 200 ? GC.GetAllocatedBytesForCurrentThread() : before;
            door.Play(frame, frame);
            door.World.GetPoses(poses);
            door.World.GetEvents(events);
            door.World.CreatureFace(poses[0].Creature, Vector3.One);
            door.World.HerdGetStatus(door.Herd);
        }
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
        Expect(garbage == 0, $"no garbage, not {garbage} bytes");
    }

    private static void RefusalsCarryTheMessage()
    {
        CaiWorldDesc desc = CaiWorld.DefaultDesc();
        desc.StepRate = 1;
        Throws<CaiException>("step_rate", () => new CaiWorld(Door.Cast, desc).Dispose());
        var world = new CaiWorld(Door.Cast);
        Throws<CaiException>("struct_size", () => world.CreatureCreate(default));
        Throws<ArgumentException>("positions", () => world.ActorsMove(new CaiActor[2], new CaiVec3[1]));
        CaiException refusal = Throws<CaiException>("creature", () => world.CreatureStop(default));
        Expect(refusal.Result == CaiResultCode.ErrorHandle, "the result code");
        world.Dispose();
        world.Dispose();
        Throws<ObjectDisposedException>(nameof(CaiWorld), () => world.Tick(0));
    }

    private static void CallbacksMayThrow()
    {
        Action? mischief = () => throw new FormatException("from the host");
        using var door = new Door((in CaiRay ray, ref CaiHit hit) => mischief?.Invoke());
        Throws<FormatException>("from the host", () => door.Play(1, 60));
        mischief = door.Dispose;
        CaiException refusal = Throws<CaiException>("callback", () => door.Play(1, 60));
        Expect(refusal.Result == CaiResultCode.ErrorInCallback, "no disposing inside a callback");
        mischief = null;
        GC.Collect();
        door.Play(1, 300);
        Expect(door.World.HerdGetStatus(door.Herd).Speed > 0, "a world that goes on");
    }

    private static void SnapshotsRollBack()
    {
        using var door = new Door(Door.Cast);
        door.Play(1, 200);
        byte[] snapshot = door.World.Save();
        door.Play(201, 300);
        ulong hash = door.World.GetHash();
        door.World.Restore(snapshot);
        door.Play(201, 300);
        Expect(door.World.GetHash() == hash, "the same hash after a rollback");
    }

    private static void SpansAndOptionsReachTheLibrary()
    {
        int sweeps = 0;
        CaiWorldDesc desc = CaiWorld.DefaultDesc();
        desc.Flat = true;
        using var world = new CaiWorld(Door.Cast, desc, (in CaiRay ray, ref CaiHit hit) => sweeps++);
        desc.RecordRays = true;
        world.SetDesc(desc);
        CaiCreature walker = world.CreatureCreate(world.DefaultCreatureDesc());
        world.CreatureTeleport(walker, new Vector3(5, 0, 5));
        world.Tick(0.1f);
        Expect(sweeps > 0 && world.GetDesc().RecordRays, "new settings, and the same callbacks");
        Expect(world.GetKind(walker.Id) == CaiKind.Creature, "a creature's kind");

        CaiPath path = world.PathCreate(world.DefaultPathDesc(), new CaiVec3[] { Vector3.Zero, Vector3.UnitX, Vector3.UnitZ });
        Span<CaiVec3> nodes = stackalloc CaiVec3[2];
        Expect(world.PathGetNodes(path, nodes) == 3 && nodes[1].X == 1, "a list's total, and its start");

        using var door = new Door(Door.Cast);
        door.World.RouteFind(new Vector3(-3, 0, 4), new Vector3(3, 0, 4), out CaiRouteInfo route, default);
        Expect(route.Status == CaiRouteStatus.Complete && route.Length > 8, "a route through the door");
    }

    private static void Expect(bool holds, string what)
    {
        if (!holds)
        {
            throw new InvalidOperationException($"Expected {what}");
        }
    }

    private static T Throws<T>(string words, Action action)
        where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            Expect(exception.Message.Contains(words), $"'{words}' in '{exception.Message}'");
            return exception;
        }
        throw new InvalidOperationException($"Expected a {typeof(T).Name} about '{words}'");
    }
}
