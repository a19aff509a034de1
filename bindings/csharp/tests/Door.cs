using System;
using CreatureAI;

// The game of tests/bindings/door.c.
internal sealed class Door : IDisposable
{
    public const int Members = 12;
    public const int Frames = 1200;
    private const int WalkingFrames = 600;

    // By wall and axis (x, then z): the least and the greatest.
    private static readonly double[,,] Walls = { { { -0.25, 0.25 }, { -50, -0.75 } }, { { -0.25, 0.25 }, { 0.75, 50 } } };

    public Door(CaiRaycast raycast)
    {
        CaiWorldDesc desc = CaiWorld.DefaultDesc();
        desc.Flat = true;
        World = new CaiWorld(raycast, desc);
        CaiActorDesc actor = World.DefaultActorDesc();
        CaiHerdDesc herd = World.DefaultHerdDesc();
        CaiCreatureDesc member = World.DefaultCreatureDesc();
        actor.Position = PlayerAt(0);
        herd.Target = Player = World.ActorCreate(actor);
        member.Herd = Herd = World.HerdCreate(herd);
        for (int i = 0; i < Members; i++)
        {
            member.Position = new CaiVec3(-6 - (i / 4), 0, (i % 4) - 1.5f);
            World.CreatureCreate(member);
        }
    }

    public CaiWorld World { get; }
    public CaiActor Player { get; }
    public CaiHerd Herd { get; }

    public static void Cast(in CaiRay ray, ref CaiHit hit)
    {
        Span<double> from = stackalloc double[2];
        Span<double> way = stackalloc double[2];
        (from[0], from[1], way[0], way[1]) = (ray.Origin.X, ray.Origin.Z, ray.Direction.X, ray.Direction.Z);
        for (int face = 0; face < 4; face++)
        {
            int wall = face / 2, axis = face % 2;
            double distance = (Walls[wall, axis, way[axis] < 0 ? 1 : 0] - from[axis]) / way[axis];
            double across = from[1 - axis] + (way[1 - axis] * distance);
            if (distance >= 0 && distance <= ray.Length && across >= Walls[wall, 1 - axis, 0] &&
                across <= Walls[wall, 1 - axis, 1] && (hit.Status == CaiHitStatus.None || distance < hit.Distance))
            {
                hit.Status = CaiHitStatus.Surface;
                hit.Distance = (float)distance;
                hit.Normal = new CaiVec3(1 - axis, 0, axis);
            }
        }
    }

    public void Play(int first, int last)
    {
        for (int frame = first; frame <= last; frame++)
        {
            World.ActorMove(Player, PlayerAt(frame));
            World.Tick(1f / 60);
        }
    }

    public void Dispose()
    {
        World.Dispose();
    }

    private static CaiVec3 PlayerAt(int frame)
    {
        return new CaiVec3((Math.Min(frame, WalkingFrames) / 32f) - 4, 0, 0);
    }
}
