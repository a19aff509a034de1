<abi-corpus version='2.1' soname='libcreatureai.so.1'>
  <elf-function-symbols>
    <elf-symbol name='cai_actor_create' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_actor_desc_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_actor_destroy' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_actor_get_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_actor_move' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_actor_set_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_actor_teleport' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_actors_move' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_calm' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_carry' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_chase' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_clear_modifiers' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_create' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_desc_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_destroy' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_face' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_finish_link' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_flee' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_follow' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_get_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_get_ground' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_get_modifier' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_get_percepts' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_get_route' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_get_status' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_go_near' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_go_to' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_investigate' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_join' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_patrol' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_push' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_remove_modifier' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_roam' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_set_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_set_modifier' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_stop' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_teleport' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_throw' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_walk' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creature_watch' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creatures_get_looks' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creatures_get_poses' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creatures_get_wanted_velocities' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_creatures_report_positions' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_create' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_desc_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_destroy' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_get_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_get_members' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_get_offsets' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_get_status' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_go_to' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_preview_pattern' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_recall' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_set_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_herd_set_offsets' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_modifier_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_noise_desc_init' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_create' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_desc_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_destroy' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_get_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_get_links' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_get_nodes' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_move_nodes' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_project' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_set_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_set_graph' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_set_level_event' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_path_set_solved' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_patrol_desc_init' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_result_name' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_roam_desc_init' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_find' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_learn' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_link_desc_init' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_link_get' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_link_remove' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_link_set' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_map_clear' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_map_load' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_map_save' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_query_init' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_route_random_point' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_species_create' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_species_desc_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_species_destroy' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_species_get_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_species_set_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_tick' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_version' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_announce_change' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_create' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_desc_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_destroy' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_find_creatures' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_debug_lines' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_error' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_events' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_hash' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_ids' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_kind' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_poses' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_get_stats' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_make_noise' version='CREATUREAI_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_reserve' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_restore' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_save' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_set_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_world_shift_origin' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_zone_create' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_zone_desc_init' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_zone_destroy' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_zone_get_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_zone_get_modifier' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_zone_set_desc' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cai_zone_set_modifier' version='CREATUREAI_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='../src/api/actor.c' language='LANG_C11'>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='cai_actor' size-in-bits='64' is-struct='yes' visibility='default' id='a0bb6fea'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_actor_desc' size-in-bits='320' is-struct='yes' visibility='default' id='48f93dba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_vec3' size-in-bits='96' is-struct='yes' visibility='default' id='9b6ebaf2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='cai_actor' type-id='a0bb6fea' id='33b7ded9'/>
    <typedef-decl name='cai_actor_desc' type-id='48f93dba' id='9d7c5333'/>
    <typedef-decl name='cai_result' type-id='3ff5601b' id='8d4bde31'/>
    <typedef-decl name='cai_vec3' type-id='9b6ebaf2' id='607b673b'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <pointer-type-def type-id='33b7ded9' size-in-bits='64' id='25b45bd8'/>
    <pointer-type-def type-id='9d7c5333' size-in-bits='64' id='f3e221a8'/>
    <qualified-type-def type-id='33b7ded9' const='yes' id='0067a269'/>
    <pointer-type-def type-id='0067a269' size-in-bits='64' id='e6246f79'/>
    <qualified-type-def type-id='9d7c5333' const='yes' id='a9003b23'/>
    <pointer-type-def type-id='a9003b23' size-in-bits='64' id='145cef2b'/>
    <qualified-type-def type-id='607b673b' const='yes' id='8958886b'/>
    <pointer-type-def type-id='8958886b' size-in-bits='64' id='775e7e53'/>
    <function-decl name='cai_actor_desc_init' mangled-name='cai_actor_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actor_desc_init@@CREATUREAI_1.0'>
      <parameter type-id='f3e221a8' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_actor_create' mangled-name='cai_actor_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actor_create@@CREATUREAI_1.0'>
      <parameter type-id='145cef2b' name='desc'/>
      <parameter type-id='25b45bd8' name='actor'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_actor_destroy' mangled-name='cai_actor_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actor_destroy@@CREATUREAI_1.0'>
      <parameter type-id='33b7ded9' name='actor'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_actor_get_desc' mangled-name='cai_actor_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actor_get_desc@@CREATUREAI_1.0'>
      <parameter type-id='33b7ded9' name='actor'/>
      <parameter type-id='f3e221a8' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_actor_set_desc' mangled-name='cai_actor_set_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actor_set_desc@@CREATUREAI_1.0'>
      <parameter type-id='33b7ded9' name='actor'/>
      <parameter type-id='145cef2b' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_actors_move' mangled-name='cai_actors_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actors_move@@CREATUREAI_1.0'>
      <parameter type-id='e6246f79' name='actors'/>
      <parameter type-id='775e7e53' name='positions'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_actor_move' mangled-name='cai_actor_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actor_move@@CREATUREAI_1.0'>
      <parameter type-id='33b7ded9' name='actor'/>
      <parameter type-id='775e7e53' name='position'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_actor_teleport' mangled-name='cai_actor_teleport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_actor_teleport@@CREATUREAI_1.0'>
      <parameter type-id='33b7ded9' name='actor'/>
      <parameter type-id='775e7e53' name='position'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/census.c' language='LANG_C11'>
    <class-decl name='cai_creature' size-in-bits='64' is-struct='yes' visibility='default' id='e9a9c2a8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_event' size-in-bits='768' is-struct='yes' visibility='default' id='b07b864f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='type' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='value' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='step' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='creature' type-id='3a9f4d1d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='zone' type-id='cab88f7e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='path' type-id='4558d9bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='herd' type-id='29b48cc9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='source_user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='collider' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='subject' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_herd' size-in-bits='64' is-struct='yes' visibility='default' id='77af7468'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_path' size-in-bits='64' is-struct='yes' visibility='default' id='5497ac86'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_stats' size-in-bits='1024' is-struct='yes' visibility='default' id='a89add5c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='creatures' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='resting_creatures' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='bytes' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='steps' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='dropped_steps' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='wall_rays' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='ground_rays' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='steer_rays' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='herd_rays' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='deferred_rays' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='unavailable_answers' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='invalid_answers' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='neighbour_overflows' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='zone_overflows' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='route_rays' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='sight_rays' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_zone' size-in-bits='64' is-struct='yes' visibility='default' id='d669c377'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_creature' type-id='e9a9c2a8' id='3a9f4d1d'/>
    <typedef-decl name='cai_event' type-id='b07b864f' id='cd1ed670'/>
    <typedef-decl name='cai_herd' type-id='77af7468' id='29b48cc9'/>
    <typedef-decl name='cai_path' type-id='5497ac86' id='4558d9bf'/>
    <typedef-decl name='cai_stats' type-id='a89add5c' id='d6fad3ab'/>
    <typedef-decl name='cai_zone' type-id='d669c377' id='cab88f7e'/>
    <pointer-type-def type-id='cd1ed670' size-in-bits='64' id='d2f7e097'/>
    <pointer-type-def type-id='d6fad3ab' size-in-bits='64' id='b9474d2a'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <function-decl name='cai_world_get_kind' mangled-name='cai_world_get_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_kind@@CREATUREAI_1.0'>
      <parameter type-id='9c313c2d' name='id'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cai_world_get_ids' mangled-name='cai_world_get_ids' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_ids@@CREATUREAI_1.0'>
      <parameter type-id='8f92235e' name='kind'/>
      <parameter type-id='5d6479ae' name='ids'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_get_stats' mangled-name='cai_world_get_stats' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_stats@@CREATUREAI_1.0'>
      <parameter type-id='b9474d2a' name='stats'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_get_events' mangled-name='cai_world_get_events' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_events@@CREATUREAI_1.0'>
      <parameter type-id='8f92235e' name='first'/>
      <parameter type-id='d2f7e097' name='events'/>
      <parameter type-id='8f92235e' name='stride'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/control.c' language='LANG_C11'>
    <pointer-type-def type-id='607b673b' size-in-bits='64' id='1c4ae680'/>
    <qualified-type-def type-id='3a9f4d1d' const='yes' id='39910e4d'/>
    <pointer-type-def type-id='39910e4d' size-in-bits='64' id='0659ac25'/>
    <function-decl name='cai_creature_teleport' mangled-name='cai_creature_teleport' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_teleport@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='position'/>
      <parameter type-id='775e7e53' name='heading'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_push' mangled-name='cai_creature_push' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_push@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='velocity'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_throw' mangled-name='cai_creature_throw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_throw@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='velocity'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_carry' mangled-name='cai_creature_carry' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_carry@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='offset'/>
      <parameter type-id='a6c45d85' name='turn'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creatures_get_wanted_velocities' mangled-name='cai_creatures_get_wanted_velocities' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creatures_get_wanted_velocities@@CREATUREAI_1.0'>
      <parameter type-id='0659ac25' name='creatures'/>
      <parameter type-id='1c4ae680' name='velocities'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creatures_report_positions' mangled-name='cai_creatures_report_positions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creatures_report_positions@@CREATUREAI_1.0'>
      <parameter type-id='0659ac25' name='creatures'/>
      <parameter type-id='775e7e53' name='positions'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/creature.c' language='LANG_C11'>
    <class-decl name='cai_creature_desc' size-in-bits='704' is-struct='yes' visibility='default' id='34f99d10'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='bias' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='species' type-id='0d0c8bf6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='path' type-id='4558d9bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='herd' type-id='29b48cc9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='heading' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='collides_with' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='ray_mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='steer_only' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='suspended' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='seed' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_creature_status' size-in-bits='448' is-struct='yes' visibility='default' id='54d97d5f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='behaviour' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4558d9bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='herd' type-id='29b48cc9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='destination' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='link' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='place' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='bias' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='centering' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='speed_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_species' size-in-bits='64' is-struct='yes' visibility='default' id='836f8c49'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_creature_desc' type-id='34f99d10' id='ba99f167'/>
    <typedef-decl name='cai_creature_status' type-id='54d97d5f' id='5d4acc68'/>
    <typedef-decl name='cai_species' type-id='836f8c49' id='0d0c8bf6'/>
    <pointer-type-def type-id='3a9f4d1d' size-in-bits='64' id='12403f3e'/>
    <pointer-type-def type-id='ba99f167' size-in-bits='64' id='d8e16906'/>
    <pointer-type-def type-id='5d4acc68' size-in-bits='64' id='d37f0347'/>
    <qualified-type-def type-id='ba99f167' const='yes' id='6d85c5b7'/>
    <pointer-type-def type-id='6d85c5b7' size-in-bits='64' id='06961627'/>
    <function-decl name='cai_creature_desc_init' mangled-name='cai_creature_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_desc_init@@CREATUREAI_1.0'>
      <parameter type-id='d8e16906' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_create' mangled-name='cai_creature_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_create@@CREATUREAI_1.0'>
      <parameter type-id='06961627' name='desc'/>
      <parameter type-id='12403f3e' name='creature'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_destroy' mangled-name='cai_creature_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_destroy@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_get_desc' mangled-name='cai_creature_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_get_desc@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='d8e16906' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_set_desc' mangled-name='cai_creature_set_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_set_desc@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='06961627' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_walk' mangled-name='cai_creature_walk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_walk@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_follow' mangled-name='cai_creature_follow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_follow@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='4558d9bf' name='path'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_join' mangled-name='cai_creature_join' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_join@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='29b48cc9' name='herd'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_get_status' mangled-name='cai_creature_get_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_get_status@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='d37f0347' name='status'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/debug.c' language='LANG_C11'>
    <class-decl name='cai_debug_line' size-in-bits='256' is-struct='yes' visibility='default' id='51accd37'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='from' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='layer' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='colour' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_debug_line' type-id='51accd37' id='9b370a1a'/>
    <pointer-type-def type-id='9b370a1a' size-in-bits='64' id='0fea3a1f'/>
    <function-decl name='cai_world_get_debug_lines' mangled-name='cai_world_get_debug_lines' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_debug_lines@@CREATUREAI_1.0'>
      <parameter type-id='8f92235e' name='layers'/>
      <parameter type-id='0fea3a1f' name='lines'/>
      <parameter type-id='8f92235e' name='stride'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/directed.c' language='LANG_C11'>
    <function-decl name='cai_creature_go_near' mangled-name='cai_creature_go_near' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_go_near@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='point'/>
      <parameter type-id='8f92235e' name='gait'/>
      <parameter type-id='a6c45d85' name='stopping_distance'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_go_to' mangled-name='cai_creature_go_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_go_to@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='point'/>
      <parameter type-id='8f92235e' name='gait'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_stop' mangled-name='cai_creature_stop' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_stop@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_chase' mangled-name='cai_creature_chase' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_chase@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='9c313c2d' name='target'/>
      <parameter type-id='8f92235e' name='gait'/>
      <parameter type-id='a6c45d85' name='stopping_distance'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/facing.c' language='LANG_C11'>
    <function-decl name='cai_creature_face' mangled-name='cai_creature_face' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_face@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='point'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_watch' mangled-name='cai_creature_watch' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_watch@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='9c313c2d' name='target'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creatures_get_looks' mangled-name='cai_creatures_get_looks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creatures_get_looks@@CREATUREAI_1.1'>
      <parameter type-id='0659ac25' name='creatures'/>
      <parameter type-id='1c4ae680' name='looks'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/herd.c' language='LANG_C11'>
    <class-decl name='cai_herd_desc' size-in-bits='448' is-struct='yes' visibility='default' id='39c1d8d0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='pattern' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='target' type-id='33b7ded9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='spacing' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='min_delay' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='max_delay' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='lost_distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='teleport_lost' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='graze_radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='graze_pause_time' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_herd_status' size-in-bits='448' is-struct='yes' visibility='default' id='013de81f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='members' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='lost_members' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='resting' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='narrowed' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='centre' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='heading' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='sent' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='arrived' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_offset' size-in-bits='64' is-struct='yes' visibility='default' id='60625a1a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='forward' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='left' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_herd_desc' type-id='39c1d8d0' id='12dbcc43'/>
    <typedef-decl name='cai_herd_status' type-id='013de81f' id='d1545ecc'/>
    <typedef-decl name='cai_offset' type-id='60625a1a' id='62b7be9b'/>
    <pointer-type-def type-id='29b48cc9' size-in-bits='64' id='c25a34ae'/>
    <pointer-type-def type-id='12dbcc43' size-in-bits='64' id='00e2ea96'/>
    <pointer-type-def type-id='d1545ecc' size-in-bits='64' id='55d81617'/>
    <pointer-type-def type-id='62b7be9b' size-in-bits='64' id='79de3b98'/>
    <qualified-type-def type-id='12dbcc43' const='yes' id='68b4c333'/>
    <pointer-type-def type-id='68b4c333' size-in-bits='64' id='ed8f205b'/>
    <qualified-type-def type-id='62b7be9b' const='yes' id='979358cb'/>
    <pointer-type-def type-id='979358cb' size-in-bits='64' id='7df4ea33'/>
    <function-decl name='cai_herd_desc_init' mangled-name='cai_herd_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_desc_init@@CREATUREAI_1.0'>
      <parameter type-id='00e2ea96' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_create' mangled-name='cai_herd_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_create@@CREATUREAI_1.0'>
      <parameter type-id='ed8f205b' name='desc'/>
      <parameter type-id='c25a34ae' name='herd'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_destroy' mangled-name='cai_herd_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_destroy@@CREATUREAI_1.0'>
      <parameter type-id='29b48cc9' name='herd'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_get_desc' mangled-name='cai_herd_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_get_desc@@CREATUREAI_1.0'>
      <parameter type-id='29b48cc9' name='herd'/>
      <parameter type-id='00e2ea96' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_set_desc' mangled-name='cai_herd_set_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_set_desc@@CREATUREAI_1.0'>
      <parameter type-id='29b48cc9' name='herd'/>
      <parameter type-id='ed8f205b' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_go_to' mangled-name='cai_herd_go_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_go_to@@CREATUREAI_1.1'>
      <parameter type-id='29b48cc9' name='herd'/>
      <parameter type-id='775e7e53' name='point'/>
      <parameter type-id='8f92235e' name='gait'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_recall' mangled-name='cai_herd_recall' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_recall@@CREATUREAI_1.1'>
      <parameter type-id='29b48cc9' name='herd'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_set_offsets' mangled-name='cai_herd_set_offsets' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_set_offsets@@CREATUREAI_1.0'>
      <parameter type-id='29b48cc9' name='herd'/>
      <parameter type-id='7df4ea33' name='offsets'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_get_offsets' mangled-name='cai_herd_get_offsets' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_get_offsets@@CREATUREAI_1.0'>
      <parameter type-id='29b48cc9' name='herd'/>
      <parameter type-id='79de3b98' name='offsets'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_get_members' mangled-name='cai_herd_get_members' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_get_members@@CREATUREAI_1.0'>
      <parameter type-id='29b48cc9' name='herd'/>
      <parameter type-id='12403f3e' name='members'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_get_status' mangled-name='cai_herd_get_status' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_get_status@@CREATUREAI_1.0'>
      <parameter type-id='29b48cc9' name='herd'/>
      <parameter type-id='55d81617' name='status'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_herd_preview_pattern' mangled-name='cai_herd_preview_pattern' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_herd_preview_pattern@@CREATUREAI_1.0'>
      <parameter type-id='ed8f205b' name='desc'/>
      <parameter type-id='79de3b98' name='offsets'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/modifier.c' language='LANG_C11'>
    <class-decl name='cai_modifier' size-in-bits='416' is-struct='yes' visibility='default' id='fc464b40'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='overrides' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='priority' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='bias' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='centering' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='centering_distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='speed_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='direction' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='stand_still' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='avoid_ledges' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='tag' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_modifier' type-id='fc464b40' id='f6b813b1'/>
    <pointer-type-def type-id='f6b813b1' size-in-bits='64' id='db1d1556'/>
    <qualified-type-def type-id='f6b813b1' const='yes' id='c8b8a641'/>
    <pointer-type-def type-id='c8b8a641' size-in-bits='64' id='65adfa71'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <function-decl name='cai_modifier_init' mangled-name='cai_modifier_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_modifier_init@@CREATUREAI_1.0'>
      <parameter type-id='db1d1556' name='modifier'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_set_modifier' mangled-name='cai_creature_set_modifier' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_set_modifier@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='8f92235e' name='slot'/>
      <parameter type-id='65adfa71' name='modifier'/>
      <parameter type-id='a6c45d85' name='seconds'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_get_modifier' mangled-name='cai_creature_get_modifier' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_get_modifier@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='8f92235e' name='slot'/>
      <parameter type-id='db1d1556' name='modifier'/>
      <parameter type-id='361f7a7d' name='seconds'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_remove_modifier' mangled-name='cai_creature_remove_modifier' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_remove_modifier@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='8f92235e' name='slot'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_clear_modifiers' mangled-name='cai_creature_clear_modifiers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_clear_modifiers@@CREATUREAI_1.0'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/path.c' language='LANG_C11'>
    <class-decl name='cai_link' size-in-bits='192' is-struct='yes' visibility='default' id='775b8079'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='from' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='to' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='needs_on' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='needs_off' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_path_desc' size-in-bits='576' is-struct='yes' visibility='default' id='0c18d8d6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='solved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='target' type-id='33b7ded9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='herd' type-id='29b48cc9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='level_events' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='start_node' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='exit_node' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='safe_offset' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='queue_gap' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reach' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='end_margin' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='hysteresis' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_projection' size-in-bits='224' is-struct='yes' visibility='default' id='e3100670'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='link' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='fraction' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point' type-id='607b673b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_link' type-id='775b8079' id='4d358e98'/>
    <typedef-decl name='cai_path_desc' type-id='0c18d8d6' id='49143791'/>
    <typedef-decl name='cai_projection' type-id='e3100670' id='64afcd05'/>
    <pointer-type-def type-id='4d358e98' size-in-bits='64' id='78039ca1'/>
    <pointer-type-def type-id='4558d9bf' size-in-bits='64' id='a3f6598c'/>
    <pointer-type-def type-id='49143791' size-in-bits='64' id='583fff7c'/>
    <pointer-type-def type-id='64afcd05' size-in-bits='64' id='7480cd16'/>
    <qualified-type-def type-id='4d358e98' const='yes' id='e7051888'/>
    <pointer-type-def type-id='e7051888' size-in-bits='64' id='4f05c706'/>
    <qualified-type-def type-id='49143791' const='yes' id='c90deb61'/>
    <pointer-type-def type-id='c90deb61' size-in-bits='64' id='cbe96711'/>
    <function-decl name='cai_path_desc_init' mangled-name='cai_path_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_desc_init@@CREATUREAI_1.0'>
      <parameter type-id='583fff7c' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_create' mangled-name='cai_path_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_create@@CREATUREAI_1.0'>
      <parameter type-id='cbe96711' name='desc'/>
      <parameter type-id='775e7e53' name='nodes'/>
      <parameter type-id='8f92235e' name='node_count'/>
      <parameter type-id='4f05c706' name='links'/>
      <parameter type-id='8f92235e' name='link_count'/>
      <parameter type-id='a3f6598c' name='path'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_destroy' mangled-name='cai_path_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_destroy@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_get_desc' mangled-name='cai_path_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_get_desc@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='583fff7c' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_set_desc' mangled-name='cai_path_set_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_set_desc@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='cbe96711' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_set_level_event' mangled-name='cai_path_set_level_event' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_set_level_event@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='8f92235e' name='level_event'/>
      <parameter type-id='8f92235e' name='on'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_set_solved' mangled-name='cai_path_set_solved' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_set_solved@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='8f92235e' name='solved'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_set_graph' mangled-name='cai_path_set_graph' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_set_graph@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='775e7e53' name='nodes'/>
      <parameter type-id='8f92235e' name='node_count'/>
      <parameter type-id='4f05c706' name='links'/>
      <parameter type-id='8f92235e' name='link_count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_move_nodes' mangled-name='cai_path_move_nodes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_move_nodes@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='8f92235e' name='first'/>
      <parameter type-id='775e7e53' name='positions'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_get_nodes' mangled-name='cai_path_get_nodes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_get_nodes@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='1c4ae680' name='nodes'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_get_links' mangled-name='cai_path_get_links' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_get_links@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='78039ca1' name='links'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_path_project' mangled-name='cai_path_project' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_path_project@@CREATUREAI_1.0'>
      <parameter type-id='4558d9bf' name='path'/>
      <parameter type-id='775e7e53' name='point'/>
      <parameter type-id='7480cd16' name='projection'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/patrol.c' language='LANG_C11'>
    <class-decl name='cai_patrol_desc' size-in-bits='256' is-struct='yes' visibility='default' id='83cef79d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='mode' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='path' type-id='4558d9bf' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='gait' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='first' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='end_wait_time' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_waypoint' size-in-bits='224' is-struct='yes' visibility='default' id='fd64ffca'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='wait_time' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='heading' type-id='607b673b' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_patrol_desc' type-id='83cef79d' id='ae09c06e'/>
    <typedef-decl name='cai_waypoint' type-id='fd64ffca' id='bb82451f'/>
    <pointer-type-def type-id='ae09c06e' size-in-bits='64' id='50c58a2d'/>
    <qualified-type-def type-id='ae09c06e' const='yes' id='6cb2621e'/>
    <pointer-type-def type-id='6cb2621e' size-in-bits='64' id='50d097dc'/>
    <qualified-type-def type-id='bb82451f' const='yes' id='3d4ad60f'/>
    <pointer-type-def type-id='3d4ad60f' size-in-bits='64' id='a1cf1c3f'/>
    <function-decl name='cai_patrol_desc_init' mangled-name='cai_patrol_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_patrol_desc_init@@CREATUREAI_1.1'>
      <parameter type-id='50c58a2d' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_patrol' mangled-name='cai_creature_patrol' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_patrol@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='a1cf1c3f' name='waypoints'/>
      <parameter type-id='8f92235e' name='count'/>
      <parameter type-id='50d097dc' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/perception.c' language='LANG_C11'>
    <class-decl name='cai_noise_desc' size-in-bits='256' is-struct='yes' visibility='default' id='84345d5b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='source' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='range' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_percept' size-in-bits='256' is-struct='yes' visibility='default' id='b7ebacbc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='subject' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='age' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sense' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='in_sight' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_noise_desc' type-id='84345d5b' id='85ae25ca'/>
    <typedef-decl name='cai_percept' type-id='b7ebacbc' id='f93eca47'/>
    <pointer-type-def type-id='85ae25ca' size-in-bits='64' id='98d8409b'/>
    <pointer-type-def type-id='f93eca47' size-in-bits='64' id='c94d832a'/>
    <qualified-type-def type-id='85ae25ca' const='yes' id='fe1f33da'/>
    <pointer-type-def type-id='fe1f33da' size-in-bits='64' id='fb1ec2d0'/>
    <function-decl name='cai_noise_desc_init' mangled-name='cai_noise_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_noise_desc_init@@CREATUREAI_1.1'>
      <parameter type-id='98d8409b' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_make_noise' mangled-name='cai_world_make_noise' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_make_noise@@CREATUREAI_1.1'>
      <parameter type-id='fb1ec2d0' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_find_creatures' mangled-name='cai_world_find_creatures' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_find_creatures@@CREATUREAI_1.1'>
      <parameter type-id='775e7e53' name='point'/>
      <parameter type-id='a6c45d85' name='radius'/>
      <parameter type-id='8f92235e' name='layers'/>
      <parameter type-id='12403f3e' name='creatures'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_get_percepts' mangled-name='cai_creature_get_percepts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_get_percepts@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='c94d832a' name='percepts'/>
      <parameter type-id='8f92235e' name='stride'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_flee' mangled-name='cai_creature_flee' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_flee@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='9c313c2d' name='threat'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_investigate' mangled-name='cai_creature_investigate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_investigate@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='point'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_calm' mangled-name='cai_creature_calm' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_calm@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/pose.c' language='LANG_C11'>
    <class-decl name='cai_pose' size-in-bits='640' is-struct='yes' visibility='default' id='88f71094'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='creature' type-id='3a9f4d1d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='heading' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='floor_normal' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='turn_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='state' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='496'>
        <var-decl name='gait' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='504'>
        <var-decl name='flags' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='velocity' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint16_t' type-id='f0981eed' id='253c2d2a'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='cai_pose' type-id='88f71094' id='63237c25'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eed'/>
    <pointer-type-def type-id='63237c25' size-in-bits='64' id='78623ee2'/>
    <function-decl name='cai_world_get_poses' mangled-name='cai_world_get_poses' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_poses@@CREATUREAI_1.0'>
      <parameter type-id='78623ee2' name='poses'/>
      <parameter type-id='8f92235e' name='stride'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creatures_get_poses' mangled-name='cai_creatures_get_poses' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creatures_get_poses@@CREATUREAI_1.0'>
      <parameter type-id='0659ac25' name='creatures'/>
      <parameter type-id='78623ee2' name='poses'/>
      <parameter type-id='8f92235e' name='stride'/>
      <parameter type-id='8f92235e' name='count'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/roam.c' language='LANG_C11'>
    <class-decl name='cai_roam_desc' size-in-bits='256' is-struct='yes' visibility='default' id='4ad83fc8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='zone' type-id='cab88f7e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pause_time' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='speed_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='flocking' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='group' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_roam_desc' type-id='4ad83fc8' id='fc7c11db'/>
    <pointer-type-def type-id='fc7c11db' size-in-bits='64' id='44c2f4be'/>
    <qualified-type-def type-id='fc7c11db' const='yes' id='b77c7f4b'/>
    <pointer-type-def type-id='b77c7f4b' size-in-bits='64' id='39fc85b3'/>
    <function-decl name='cai_roam_desc_init' mangled-name='cai_roam_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_roam_desc_init@@CREATUREAI_1.1'>
      <parameter type-id='44c2f4be' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_roam' mangled-name='cai_creature_roam' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_roam@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='775e7e53' name='home'/>
      <parameter type-id='39fc85b3' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/route_link.c' language='LANG_C11'>
    <class-decl name='cai_route_link_desc' size-in-bits='352' is-struct='yes' visibility='default' id='df286c79'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='from' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='to' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='two_way' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cost' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='teleports' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_route_link_desc' type-id='df286c79' id='96fab926'/>
    <pointer-type-def type-id='96fab926' size-in-bits='64' id='53a3f401'/>
    <qualified-type-def type-id='96fab926' const='yes' id='fc9f38b6'/>
    <pointer-type-def type-id='fc9f38b6' size-in-bits='64' id='4aa61d94'/>
    <function-decl name='cai_route_link_desc_init' mangled-name='cai_route_link_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_link_desc_init@@CREATUREAI_1.1'>
      <parameter type-id='53a3f401' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_link_set' mangled-name='cai_route_link_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_link_set@@CREATUREAI_1.1'>
      <parameter type-id='8f92235e' name='id'/>
      <parameter type-id='4aa61d94' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_link_get' mangled-name='cai_route_link_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_link_get@@CREATUREAI_1.1'>
      <parameter type-id='8f92235e' name='id'/>
      <parameter type-id='53a3f401' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_link_remove' mangled-name='cai_route_link_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_link_remove@@CREATUREAI_1.1'>
      <parameter type-id='8f92235e' name='id'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_finish_link' mangled-name='cai_creature_finish_link' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_finish_link@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/route_query.c' language='LANG_C11'>
    <class-decl name='cai_route_info' size-in-bits='192' is-struct='yes' visibility='default' id='52c0ceb7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='status' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='length' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='end' type-id='607b673b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_route_point' size-in-bits='160' is-struct='yes' visibility='default' id='8f88536b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='move' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='link' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_route_query' size-in-bits='192' is-struct='yes' visibility='default' id='68e73a11'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='max_rays' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='species' type-id='0d0c8bf6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='ray_mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_route_info' type-id='52c0ceb7' id='6b375c1e'/>
    <typedef-decl name='cai_route_point' type-id='8f88536b' id='99476950'/>
    <typedef-decl name='cai_route_query' type-id='68e73a11' id='92edb2a2'/>
    <pointer-type-def type-id='6b375c1e' size-in-bits='64' id='1216ed6f'/>
    <pointer-type-def type-id='99476950' size-in-bits='64' id='ccaefd6b'/>
    <pointer-type-def type-id='92edb2a2' size-in-bits='64' id='9624ef99'/>
    <qualified-type-def type-id='92edb2a2' const='yes' id='ac0aeeb2'/>
    <pointer-type-def type-id='ac0aeeb2' size-in-bits='64' id='6d359948'/>
    <function-decl name='cai_route_query_init' mangled-name='cai_route_query_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_query_init@@CREATUREAI_1.1'>
      <parameter type-id='9624ef99' name='query'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_find' mangled-name='cai_route_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_find@@CREATUREAI_1.1'>
      <parameter type-id='6d359948' name='query'/>
      <parameter type-id='775e7e53' name='from'/>
      <parameter type-id='775e7e53' name='to'/>
      <parameter type-id='1216ed6f' name='info'/>
      <parameter type-id='ccaefd6b' name='points'/>
      <parameter type-id='8f92235e' name='stride'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_random_point' mangled-name='cai_route_random_point' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_random_point@@CREATUREAI_1.1'>
      <parameter type-id='6d359948' name='query'/>
      <parameter type-id='775e7e53' name='from'/>
      <parameter type-id='a6c45d85' name='range'/>
      <parameter type-id='8f92235e' name='seed'/>
      <parameter type-id='1216ed6f' name='info'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_learn' mangled-name='cai_route_learn' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_learn@@CREATUREAI_1.1'>
      <parameter type-id='6d359948' name='query'/>
      <parameter type-id='775e7e53' name='from'/>
      <parameter type-id='a6c45d85' name='range'/>
      <parameter type-id='90421557' name='status'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_creature_get_route' mangled-name='cai_creature_get_route' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_get_route@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='1216ed6f' name='info'/>
      <parameter type-id='ccaefd6b' name='points'/>
      <parameter type-id='8f92235e' name='stride'/>
      <parameter type-id='8f92235e' name='capacity'/>
      <parameter type-id='90421557' name='total'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/species.c' language='LANG_C11'>
    <class-decl name='cai_species_desc' size-in-bits='1536' is-struct='yes' visibility='default' id='f5a8eac3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='walk_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='run_speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='acceleration' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='turn_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='step_height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='max_drop' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='max_slope' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='gravity' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='avoid_ledges' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='personality' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='steering' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='look_ahead' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='fan_rays' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='fan_range' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='turn_snap' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='same_way_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='wait_time' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='wait_retries' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='736'>
        <var-decl name='centering' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='centering_distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='800'>
        <var-decl name='centering_dead_band' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='centering_range' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='864'>
        <var-decl name='obstacle_weight' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='creature_weight' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='goal_weight' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='jump_distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='992'>
        <var-decl name='jump_height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='jump_drop' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='notices' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='flees_from' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='chases' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='investigates' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='sight_mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='sight_range' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='sight_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='hearing_range' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='alarm_range' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='flee_distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1376'>
        <var-decl name='calm_time' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='search_time' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1440'>
        <var-decl name='neck_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='glance_angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1504'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_species_desc' type-id='f5a8eac3' id='e443fd66'/>
    <pointer-type-def type-id='0d0c8bf6' size-in-bits='64' id='600cb551'/>
    <pointer-type-def type-id='e443fd66' size-in-bits='64' id='a6b1a223'/>
    <qualified-type-def type-id='e443fd66' const='yes' id='1868f876'/>
    <pointer-type-def type-id='1868f876' size-in-bits='64' id='c93ef8d4'/>
    <function-decl name='cai_species_desc_init' mangled-name='cai_species_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_species_desc_init@@CREATUREAI_1.0'>
      <parameter type-id='a6b1a223' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_species_create' mangled-name='cai_species_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_species_create@@CREATUREAI_1.0'>
      <parameter type-id='c93ef8d4' name='desc'/>
      <parameter type-id='600cb551' name='species'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_species_destroy' mangled-name='cai_species_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_species_destroy@@CREATUREAI_1.0'>
      <parameter type-id='0d0c8bf6' name='species'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_species_get_desc' mangled-name='cai_species_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_species_get_desc@@CREATUREAI_1.0'>
      <parameter type-id='0d0c8bf6' name='species'/>
      <parameter type-id='a6b1a223' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_species_set_desc' mangled-name='cai_species_set_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_species_set_desc@@CREATUREAI_1.0'>
      <parameter type-id='0d0c8bf6' name='species'/>
      <parameter type-id='c93ef8d4' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/surface.c' language='LANG_C11'>
    <class-decl name='cai_ground_status' size-in-bits='256' is-struct='yes' visibility='default' id='0b85fe75'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='grounded' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='collider' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='velocity' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='turn_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_ground_status' type-id='0b85fe75' id='1b55dbbe'/>
    <pointer-type-def type-id='1b55dbbe' size-in-bits='64' id='1ccfd8e5'/>
    <function-decl name='cai_creature_get_ground' mangled-name='cai_creature_get_ground' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_creature_get_ground@@CREATUREAI_1.1'>
      <parameter type-id='3a9f4d1d' name='creature'/>
      <parameter type-id='1ccfd8e5' name='status'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/version.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <function-decl name='cai_version' mangled-name='cai_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_version@@CREATUREAI_1.0'>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cai_result_name' mangled-name='cai_result_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_result_name@@CREATUREAI_1.0'>
      <parameter type-id='8d4bde31' name='result'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/world.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eec' id='36e5b9fa'/>
    </array-type-def>
    <class-decl name='cai_hit' size-in-bits='512' is-struct='yes' visibility='default' id='97a3b2ba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='status' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='distance' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='normal' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='collider' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='velocity' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='turn_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='is_static' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='point' type-id='607b673b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_message' size-in-bits='2048' is-struct='yes' visibility='default' id='247eb914'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='text' type-id='d1617432' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_ray' size-in-bits='512' is-struct='yes' visibility='default' id='355c2e2f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='purpose' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='creature' type-id='3a9f4d1d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='origin' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='direction' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='length' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='height' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_world_desc' size-in-bits='1152' is-struct='yes' visibility='default' id='733a0b15'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='axes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='units_per_metre' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='step_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='max_steps_per_tick' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='flat' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ray_budget' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='raycast_thread_safe' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='record_rays' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='raycast' type-id='b97f0888' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='raycast_user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='parallel_for' type-id='9aabdd0c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='parallel_for_user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='allocate' type-id='abde5cf4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='release' type-id='072d2462' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='allocator_user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='failure' type-id='80609032' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='route_ray_budget' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='route_kilobytes' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='shape_cast' type-id='b97f0888' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='shape_cast_user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='has_kill_height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='kill_height' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_allocate_fn' type-id='0bc7c9b4' id='abde5cf4'/>
    <typedef-decl name='cai_hit' type-id='97a3b2ba' id='9b3d2c0d'/>
    <typedef-decl name='cai_message' type-id='247eb914' id='471ac53f'/>
    <typedef-decl name='cai_parallel_for_fn' type-id='193b8a6b' id='9aabdd0c'/>
    <typedef-decl name='cai_ray' type-id='355c2e2f' id='a235184c'/>
    <typedef-decl name='cai_raycast_fn' type-id='d5ad099c' id='b97f0888'/>
    <typedef-decl name='cai_release_fn' type-id='1f6ac5aa' id='072d2462'/>
    <typedef-decl name='cai_task_fn' type-id='8052541e' id='47845d9a'/>
    <typedef-decl name='cai_world_desc' type-id='733a0b15' id='30d93764'/>
    <pointer-type-def type-id='9b3d2c0d' size-in-bits='64' id='b3db09f8'/>
    <pointer-type-def type-id='471ac53f' size-in-bits='64' id='80609032'/>
    <pointer-type-def type-id='30d93764' size-in-bits='64' id='e0b21f15'/>
    <qualified-type-def type-id='a235184c' const='yes' id='26c8221c'/>
    <pointer-type-def type-id='26c8221c' size-in-bits='64' id='430ddb02'/>
    <qualified-type-def type-id='30d93764' const='yes' id='18770e54'/>
    <pointer-type-def type-id='18770e54' size-in-bits='64' id='016bd05a'/>
    <pointer-type-def type-id='f44c99c2' size-in-bits='64' id='d5ad099c'/>
    <pointer-type-def type-id='e026c877' size-in-bits='64' id='193b8a6b'/>
    <pointer-type-def type-id='7c5064e4' size-in-bits='64' id='8052541e'/>
    <pointer-type-def type-id='65c9a2a8' size-in-bits='64' id='1f6ac5aa'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='3b757b4a' size-in-bits='64' id='0bc7c9b4'/>
    <type-decl name='void' id='48b5725f'/>
    <function-decl name='cai_world_desc_init' mangled-name='cai_world_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_desc_init@@CREATUREAI_1.0'>
      <parameter type-id='e0b21f15' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_create' mangled-name='cai_world_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_create@@CREATUREAI_1.0'>
      <parameter type-id='016bd05a' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_destroy' mangled-name='cai_world_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_destroy@@CREATUREAI_1.0'>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_get_desc' mangled-name='cai_world_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_desc@@CREATUREAI_1.0'>
      <parameter type-id='e0b21f15' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_set_desc' mangled-name='cai_world_set_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_set_desc@@CREATUREAI_1.0'>
      <parameter type-id='016bd05a' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_get_error' mangled-name='cai_world_get_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_error@@CREATUREAI_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cai_world_reserve' mangled-name='cai_world_reserve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_reserve@@CREATUREAI_1.0'>
      <parameter type-id='8f92235e' name='creatures'/>
      <parameter type-id='8f92235e' name='events'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_tick' mangled-name='cai_tick' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_tick@@CREATUREAI_1.0'>
      <parameter type-id='a6c45d85' name='seconds'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_announce_change' mangled-name='cai_world_announce_change' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_announce_change@@CREATUREAI_1.0'>
      <parameter type-id='775e7e53' name='low'/>
      <parameter type-id='775e7e53' name='high'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_shift_origin' mangled-name='cai_world_shift_origin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_shift_origin@@CREATUREAI_1.0'>
      <parameter type-id='775e7e53' name='offset'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-type size-in-bits='64' id='f44c99c2'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='430ddb02'/>
      <parameter type-id='b3db09f8'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='7c5064e4'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e026c877'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='47845d9a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='8f92235e'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='65c9a2a8'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3b757b4a'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='../src/api/zone.c' language='LANG_C11'>
    <class-decl name='cai_quat' size-in-bits='128' is-struct='yes' visibility='default' id='aa86034e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='w' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cai_zone_desc' size-in-bits='704' is-struct='yes' visibility='default' id='c0e2bea9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='role' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='user_data' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='shape' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='position' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='rotation' type-id='0f572d9f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='half_size' type-id='607b673b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='enabled' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='lasting' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='affects' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='route_cost' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='closed_to_routes' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cai_quat' type-id='aa86034e' id='0f572d9f'/>
    <typedef-decl name='cai_zone_desc' type-id='c0e2bea9' id='c32e812e'/>
    <pointer-type-def type-id='cab88f7e' size-in-bits='64' id='6f1b1e4f'/>
    <pointer-type-def type-id='c32e812e' size-in-bits='64' id='11f66021'/>
    <qualified-type-def type-id='c32e812e' const='yes' id='0cf875de'/>
    <pointer-type-def type-id='0cf875de' size-in-bits='64' id='5f21af1c'/>
    <function-decl name='cai_zone_desc_init' mangled-name='cai_zone_desc_init' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_zone_desc_init@@CREATUREAI_1.0'>
      <parameter type-id='11f66021' name='desc'/>
      <parameter type-id='8f92235e' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_zone_create' mangled-name='cai_zone_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_zone_create@@CREATUREAI_1.0'>
      <parameter type-id='5f21af1c' name='desc'/>
      <parameter type-id='65adfa71' name='modifier'/>
      <parameter type-id='6f1b1e4f' name='zone'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_zone_destroy' mangled-name='cai_zone_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_zone_destroy@@CREATUREAI_1.0'>
      <parameter type-id='cab88f7e' name='zone'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_zone_get_desc' mangled-name='cai_zone_get_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_zone_get_desc@@CREATUREAI_1.0'>
      <parameter type-id='cab88f7e' name='zone'/>
      <parameter type-id='11f66021' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_zone_set_desc' mangled-name='cai_zone_set_desc' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_zone_set_desc@@CREATUREAI_1.0'>
      <parameter type-id='cab88f7e' name='zone'/>
      <parameter type-id='5f21af1c' name='desc'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_zone_get_modifier' mangled-name='cai_zone_get_modifier' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_zone_get_modifier@@CREATUREAI_1.0'>
      <parameter type-id='cab88f7e' name='zone'/>
      <parameter type-id='db1d1556' name='modifier'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_zone_set_modifier' mangled-name='cai_zone_set_modifier' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_zone_set_modifier@@CREATUREAI_1.0'>
      <parameter type-id='cab88f7e' name='zone'/>
      <parameter type-id='65adfa71' name='modifier'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/snapshot/restore.c' language='LANG_C11'>
    <function-decl name='cai_world_restore' mangled-name='cai_world_restore' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_restore@@CREATUREAI_1.0'>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='9c313c2d' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/snapshot/route_map.c' language='LANG_C11'>
    <function-decl name='cai_route_map_save' mangled-name='cai_route_map_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_map_save@@CREATUREAI_1.1'>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='9c313c2d' name='capacity'/>
      <parameter type-id='5d6479ae' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_map_load' mangled-name='cai_route_map_load' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_map_load@@CREATUREAI_1.1'>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='9c313c2d' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_route_map_clear' mangled-name='cai_route_map_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_route_map_clear@@CREATUREAI_1.1'>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='../src/snapshot/write.c' language='LANG_C11'>
    <function-decl name='cai_world_save' mangled-name='cai_world_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_save@@CREATUREAI_1.0'>
      <parameter type-id='eaa32e2f' name='buffer'/>
      <parameter type-id='9c313c2d' name='capacity'/>
      <parameter type-id='5d6479ae' name='size'/>
      <return type-id='8d4bde31'/>
    </function-decl>
    <function-decl name='cai_world_get_hash' mangled-name='cai_world_get_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cai_world_get_hash@@CREATUREAI_1.0'>
      <parameter type-id='5d6479ae' name='hash'/>
      <return type-id='8d4bde31'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
